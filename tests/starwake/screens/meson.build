test('inspection',
  executable('test_inspection', 'test_inspection.c', dependencies: [test_support, starwake_screens]),
  env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP', 'GAME_FOLDER': meson.project_source_root()},
  suite: 'screens', protocol: 'tap', timeout: 180)

if not (find_program('Xvfb', required: false).found() and
        find_program('xdotool', required: false).found())
  warning('Without Xvfb and xdotool, the tests in a window are left out.')
  subdir_done()
endif

cabinet = declare_dependency(
  dependencies: [test_support, starwake_screens],
  link_with: static_library('test-cabinet', 'cabinet.c',
    dependencies: [test_support, starwake_screens]))

foreach name : ['app', 'controls', 'display', 'lab', 'high_scores', 'language', 'options']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: cabinet)
  test(name, python, args: ['-B', files('desktop.py'), program.full_path()], depends: program,
    env: {
      'CMOCKA_MESSAGE_OUTPUT': 'TAP',
      'SDL_AUDIODRIVER': 'dummy',
      'GAME_FOLDER': meson.project_source_root(),
      'RANGE_FOLDER': meson.current_source_dir() / 'range',
    },
    suite: 'screens', protocol: 'tap', timeout: 180)
endforeach

foreach name : ['playing', 'mods_screen', 'recording', 'watch']
  test(name, python, args: ['-B', files('../commands/tap.py'), 'test_' + name], depends: starwake,
    env: {'STARWAKE': starwake.full_path(), 'PYTHONPATH': meson.current_source_dir()},
    suite: 'screens', protocol: 'tap', timeout: 180)
endforeach

test_viewer = executable('test_viewer', 'test_viewer.c',
  dependencies: [test_support, starwake_screens])
test('viewer', python, args: ['-B', files('desktop.py'), test_viewer.full_path()],
  depends: test_viewer,
  env: {
    'CMOCKA_MESSAGE_OUTPUT': 'TAP',
    'SDL_AUDIODRIVER': 'dummy',
    'GAME_FOLDER': meson.project_source_root(),
  },
  suite: 'screens', protocol: 'tap', timeout: 180)
