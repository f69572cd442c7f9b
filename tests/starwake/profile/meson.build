test('settings', executable('test_settings', 'test_settings.c',
    dependencies: [test_support, starwake_profile]),
  suite: 'profile', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'})
