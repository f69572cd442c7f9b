table_sample = declare_dependency(
  include_directories: [include_directories('../..'), private_headers],
  dependencies: hangar_table,
  link_with: static_library('table-sample', 'sample.c', 'scratch.c', dependencies: hangar_table))

table_fixture = static_library('table-fixture', 'fixture.c',
  dependencies: [test_support, table_sample])

foreach name, folder : {'syntax': 'json', 'checks': 'bind', 'documents': 'bind', 'fields': 'bind',
                        'patches': 'bind', 'limits': 'mods', 'mods': 'mods', 'export': 'export'}
  test(name,
    executable('test_' + name, folder / 'test_' + name + '.c',
      dependencies: [test_support, table_sample], link_with: table_fixture),
    suite: 'table', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'})
endforeach

table_sample_tool = executable('table-sample', 'sample_tool.c', dependencies: table_sample)
system_python = find_program('/usr/bin/python3', 'python3')

foreach name : ['schemas_accept_patches_and_refuse_mistakes',
                'a_decimal_comma_locale_changes_nothing']
  test(name, system_python, args: [files('test_sample_tool.py'), table_sample_tool, name],
    suite: 'table')
endforeach
