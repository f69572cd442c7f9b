test('settings', executable('test_settings', 'settings/test_settings.c',
    dependencies: [test_support, starwake_profile]),
  suite: 'profile', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'})

foreach name, folder : {'scores': 'scores', 'nothing_lost': '.'}
  test(name, executable('test_' + name, folder / 'test_' + name + '.c', 'user_folder.c',
      dependencies: [test_support, starwake_profile]),
    suite: 'profile', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'})
endforeach

test('replay files', executable('test_replays', 'replay/test_replays.c',
    c_args: '-DGAME_FOLDER="@0@"'.format(meson.project_source_root()),
    dependencies: [test_support, table_sample, starwake_replays]),
  suite: 'profile', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'}, timeout: 180)

test('journal', executable('test_journal', 'replay/test_journal.c',
    dependencies: [arena, starwake_replays]),
  suite: 'profile', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'}, timeout: 180)
