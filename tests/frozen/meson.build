test('frozen names, mod and replays', python,
  args: ['-B', files('../starwake/commands/tap.py'), 'test_frozen'], depends: starwake,
  env: {'STARWAKE': starwake.full_path(), 'PYTHONPATH': meson.current_source_dir()},
  suite: 'frozen', protocol: 'tap', timeout: 180)

test('frozen saves', executable('test_saves', 'test_saves.c',
    c_args: '-DFROZEN_FOLDER="@0@"'.format(meson.current_source_dir()),
    dependencies: [test_support, table_sample, starwake_profile]),
  suite: 'frozen', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'})

test('frozen program', python,
  args: [files('../../examples/lessons/compare.py'),
    executable('program-1.0', '1.0/program.c', dependencies: hangar_sdl_dep),
    files('1.0/program.txt'), meson.current_source_dir() / '1.0/program_data'],
  suite: 'frozen')
