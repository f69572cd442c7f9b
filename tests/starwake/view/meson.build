view_test_dependencies = [test_support, starwake_view]
theatre = static_library('theatre', 'theatre.c',
  c_args: '-DGAME_FOLDER="@0@"'.format(meson.project_source_root().replace('\\', '/')),
  dependencies: view_test_dependencies)

foreach name : ['cosmetics', 'media', 'prefetch', 'view']
  test(name, executable('test_' + name, 'test_' + name + '.c',
      link_with: theatre, dependencies: view_test_dependencies),
    suite: 'view', protocol: 'tap',
    env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP', 'SDL_AUDIODRIVER': 'dummy'})
endforeach
