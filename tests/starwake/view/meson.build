view_test_dependencies = [test_support, starwake_view]
view_fixture = static_library('view-fixture', 'fixture.c',
  c_args: '-DGAME_FOLDER="@0@"'.format(meson.project_source_root().replace('\\', '/')),
  dependencies: view_test_dependencies)

foreach name, folder : {'cosmetics': 'effects', 'field': 'field', 'hud': 'hud', 'media': 'media',
    'prefetch': 'media', 'view': '.'}
  test(name, executable('test_' + name, folder / 'test_' + name + '.c',
      link_with: view_fixture, dependencies: view_test_dependencies),
    suite: 'view', protocol: 'tap',
    env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP', 'SDL_AUDIODRIVER': 'dummy'})
endforeach
