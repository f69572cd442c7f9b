if not (find_program('Xvfb', required: false).found() and
        find_program('xdotool', required: false).found())
  warning('Without Xvfb and xdotool, the tests in a window are left out.')
  subdir_done()
endif

test_app = executable('test_app', 'test_app.c', dependencies: [test_support, starwake_screens])
test('app', python, args: ['-B', files('desktop.py'), test_app.full_path()], depends: test_app,
  env: {
    'CMOCKA_MESSAGE_OUTPUT': 'TAP',
    'SDL_AUDIODRIVER': 'dummy',
    'GAME_FOLDER': meson.project_source_root(),
    'RANGE_FOLDER': meson.current_source_dir() / 'range',
  },
  suite: 'screens', protocol: 'tap', timeout: 180)

foreach name : ['playing', 'mods_screen', 'watch']
  test(name, python, args: ['-B', files('../commands/tap.py'), 'test_' + name], depends: starwake,
    env: {'STARWAKE': starwake.full_path(), 'PYTHONPATH': meson.current_source_dir()},
    suite: 'screens', protocol: 'tap', timeout: 180)
endforeach
