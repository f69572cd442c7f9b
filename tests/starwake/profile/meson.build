test('settings', executable('test_settings', 'test_settings.c',
    dependencies: [test_support, starwake_profile]),
  suite: 'profile', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'})

foreach name : ['scores', 'nothing_lost']
  test(name, executable('test_' + name, 'test_' + name + '.c', 'user_folder.c',
      dependencies: [test_support, starwake_profile]),
    suite: 'profile', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'})
endforeach
