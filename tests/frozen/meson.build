test('frozen names, mod and replays', python,
  args: ['-B', files('../starwake/commands/tap.py'), 'test_frozen'], depends: starwake,
  env: {'STARWAKE': starwake.full_path(), 'PYTHONPATH': meson.current_source_dir()},
  suite: 'frozen', protocol: 'tap', timeout: 180)

test('frozen saves', executable('test_saves', 'test_saves.c',
    c_args: '-DFROZEN_FOLDER="@0@"'.format(meson.current_source_dir()),
    dependencies: [test_support, table_sample, starwake_replays]),
  suite: 'frozen', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'})

foreach release : ['1.0', '1.1']
  test('frozen program of ' + release, python,
    args: [files('../../examples/lessons/compare.py'),
      executable('program-' + release, release / 'program.c', dependencies: hangar_sdl_dep),
      files(release / 'program.txt'), meson.current_source_dir() / release / 'program_data'],
    suite: 'frozen')
endforeach
