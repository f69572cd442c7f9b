if not has_display
  subdir_done()
endif

foreach name : ['app', 'display', 'dropped']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: driver)
  test(name, python, args: [on_a_desktop, program.full_path()], depends: program,
    env: driver_env, suite: 'screens', protocol: 'tap', timeout: 180)
endforeach

test('watch', python, args: ['-B', files('../commands/tap.py'), 'test_watch'], depends: starwake,
  env: environment({
    'STARWAKE': starwake.full_path(),
    'PYTHONPATH': [rig_folder, meson.current_source_dir()],
  }),
  suite: 'screens', protocol: 'tap', timeout: 180)

subdir('soak')
