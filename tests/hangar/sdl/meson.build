sdl_fixtures = declare_dependency(
  dependencies: [test_support, hangar_sdl, sdl2_image, sndfile],
  link_with: static_library('sdl-fixtures', 'fixtures.c', 'scene.c', '../../support/test_loader.c',
    dependencies: [test_support, hangar_sdl, sdl2_image]))

sdl_folder = meson.current_build_dir()
sdl_environment = {
  'CMOCKA_MESSAGE_OUTPUT': 'TAP',
  'TONE_OGG': meson.current_source_dir() / 'tone.ogg',
  'SAMPLES': meson.current_source_dir() / 'samples',
  'CASES': meson.project_source_root() / 'tests' / 'cases',
  'HANGAR_RENDERER': '',
}

sdl_tests = {}
foreach name, folder : {'clock': 'common', 'audio': 'audio', 'mixer': 'audio', 'assets': 'assets',
                        'formats': 'assets', 'images': 'assets', 'sounds': 'assets',
                        'lacking': 'assets',
                        'drawing': 'draw', 'spans': 'draw', 'window': 'draw',
                        'text': 'text', 'input': 'input', 'inspector': 'inspector',
                        'layers': 'layers', 'game': 'game'}
  sdl_tests += {name: executable('test_' + name, folder / 'test_' + name + '.c',
    name in ['drawing', 'window'] ? 'draw/keep_libraries.c' : [], dependencies: sdl_fixtures)}
  if name not in ['window', 'game']
    # The suite `loader` holds the tests that have threads.
    test(name, sdl_tests[name], suite: name in ['assets', 'audio'] ? 'loader' : 'sdl',
      protocol: 'tap', env: sdl_environment, workdir: sdl_folder, timeout: 90)
  endif
endforeach

page_calls = []
foreach call : ['platform_can', 'platform_is_remote', 'fetch_begin', 'fetch_progress', 'fetch_end']
  page_calls += '-Wl,--wrap=hg_' + call
endforeach
if cc.has_link_argument(page_calls[0])
  test('fetching', executable('test_fetching', 'assets/test_fetching.c', link_args: page_calls,
      dependencies: sdl_fixtures),
    suite: 'sdl', protocol: 'tap', env: sdl_environment, workdir: sdl_folder)
endif

xvfb_run = find_program('xvfb-run', required: false)
if xvfb_run.found()
  foreach label, name : {'window': 'window', 'drawing_on_gpu': 'drawing', 'game': 'game'}
    test(label, xvfb_run,
      args: ['-a', '-s', '-screen 0 1280x720x24 -noreset', sdl_tests[name].full_path()],
      depends: sdl_tests[name],
      suite: 'sdl', protocol: 'tap', workdir: sdl_folder, timeout: 90,
      env: sdl_environment + {'HANGAR_RENDERER': name == 'game' ? 'software' : 'gpu',
                              'SDL_VIDEODRIVER': 'x11', 'LIBGL_ALWAYS_SOFTWARE': '1',
                              # Looking for a session bus that is not there leaks, in libdbus.
                              'DBUS_SESSION_BUS_ADDRESS': 'disabled:'})
  endforeach
endif
