arena = declare_dependency(
  dependencies: [test_support, starwake_rules, table_sample],
  link_with: static_library('arena', 'arena.c',
    c_args: '-DGAME_FOLDER="@0@"'.format(meson.project_source_root()),
    dependencies: [test_support, starwake_rules]))

foreach path : ['physics/test_collision', 'shots/test_piercing', 'foes/test_foes',
                'foes/test_phases', 'player/test_wake',
                'player/test_two_players',
                'stage/test_modes', 'stage/test_survival', 'script/test_patterns',
                'script/test_drive', 'shots/test_beams', 'player/test_fittings',
                'script/test_formulas', 'script/test_actions', 'script/test_become',
                'script/test_reactions', 'stage/test_flow']
  name = path.split('/')[1]
  test(name.replace('test_', ''), executable(name, path + '.c', dependencies: arena),
    suite: 'rules', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'}, timeout: 300)
endforeach

test('classics', executable('test_classics', 'script/test_classics.c', dependencies: arena,
    c_args: '-DCLASSICS="@0@/examples/mods/classics"'.format(meson.project_source_root())),
  suite: 'rules', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'}, timeout: 300)
