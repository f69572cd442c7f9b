arena = declare_dependency(
  dependencies: [test_support, starwake_rules, table_sample],
  link_with: static_library('arena', 'arena.c',
    c_args: '-DGAME_FOLDER="@0@"'.format(meson.project_source_root()),
    dependencies: [test_support, starwake_rules]))

foreach name : ['collision', 'foes', 'modes', 'patterns', 'survival']
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: arena),
    suite: 'rules', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'}, timeout: 300)
endforeach
