if has_display
  program = executable('test_controls', 'test_controls.c', dependencies: driver)
  test('controls', python, args: [on_a_desktop, program.full_path()], depends: program,
    env: driver_env, suite: 'screens', protocol: 'tap', timeout: 180)
endif
