test('inspection',
  executable('test_inspection', 'lab/test_inspection.c',
    dependencies: [test_support, starwake_screens]),
  env: driver_env, suite: 'screens', protocol: 'tap', timeout: 180)

foreach name : ['json_text', 'workspace']
  test(name,
    executable('test_' + name, 'editor/test_' + name + '.c', '../profile/user_folder.c',
      dependencies: [test_support, starwake_screens]),
    env: driver_env, suite: 'screens', protocol: 'tap', timeout: 180)
endforeach

if not has_display
  subdir_done()
endif

foreach name, folder : {
  'high_scores': 'menus', 'language': 'menus', 'options': 'menus', 'viewer': 'replay', 'lab': 'lab',
  'suspending': 'play', 'joining': 'play', 'rewinding': 'play',
}
  program = executable('test_' + name, folder / 'test_' + name + '.c', dependencies: driver)
  test(name, python, args: [on_a_desktop, program.full_path()], depends: program,
    env: driver_env, suite: 'screens', protocol: 'tap', timeout: 180)
endforeach

foreach name, folder : {'editor': 'editor', 'mods_screen': 'menus', 'playing': 'play', 'recording': 'play'}
  test(name, python, args: ['-B', files('../commands/tap.py'), 'test_' + name], depends: starwake,
    env: environment({
      'STARWAKE': starwake.full_path(),
      'PYTHONPATH': [rig_folder, meson.current_source_dir() / folder],
    }),
    suite: 'screens', protocol: 'tap', timeout: 180)
endforeach
