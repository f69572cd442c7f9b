small_game = declare_dependency(dependencies: [recorder, table_sample, hangar_prefab],
  link_with: static_library('small-game', 'game.c',
    dependencies: [recorder, table_sample, hangar_prefab]))

foreach name, source : {
  'prefabs': 'test_prefabs.c',
  'preload': 'test_preload.c',
  'saved worlds': '../addons/test_save.c',
}
  test(name, executable('test_' + name.underscorify(), source, dependencies: small_game),
    suite: 'prefab', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'})
endforeach

test('mistakes', python,
  args: [files('test_mistakes.py'), executable('mistakes', 'mistakes.c', dependencies: hangar_sdl_dep),
    meson.project_source_root() / 'include', cc.cmd_array()],
  suite: 'prefab')
