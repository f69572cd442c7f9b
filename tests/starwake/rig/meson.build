# What the tests of ui/, screens/ and app/ share: a private display, and a driver for the game on it.
has_display = (find_program('Xvfb', required: false).found() and
               find_program('xdotool', required: false).found())
if not has_display
  warning('Without Xvfb and xdotool, the tests in a window are left out.')
endif

driver = declare_dependency(
  dependencies: [test_support, starwake_app],
  link_with: static_library('test-driver', 'driver.c', dependencies: [test_support, starwake_app]))

on_a_desktop = ['-B', files('desktop.py')]
rig_folder = meson.current_source_dir()
driver_env = {
  'CMOCKA_MESSAGE_OUTPUT': 'TAP',
  'SDL_AUDIODRIVER': 'dummy',
  'GAME_FOLDER': meson.project_source_root(),
  'RANGE_FOLDER': rig_folder / 'range',
}
