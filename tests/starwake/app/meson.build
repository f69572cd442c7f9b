if not has_display
  subdir_done()
endif

foreach name : ['app', 'display', 'dropped']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: driver)
  test(name, python, args: [on_a_desktop, program.full_path()], depends: program,
    env: driver_env, suite: 'screens', protocol: 'tap', timeout: 180)
endforeach

has_window_manager = true
foreach tool : ['openbox', 'wmctrl', 'xprop']
  has_window_manager = has_window_manager and find_program(tool, required: false).found()
endforeach

foreach name : ['watch'] + (has_window_manager ? ['desktop'] : [])
  test(name, python, args: ['-B', files('../commands/tap.py'), 'test_' + name], depends: starwake,
    env: environment({
      'STARWAKE': starwake.full_path(),
      'PYTHONPATH': [rig_folder, meson.current_source_dir()],
    }),
    suite: 'screens', protocol: 'tap', timeout: 180)
endforeach

subdir('soak')
