foreach name : ['allocator', 'numbers']
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: test_support),
    suite: 'core', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'})
endforeach
