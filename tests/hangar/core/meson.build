foreach name : ['allocator', 'buffer', 'containers', 'numbers']
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: test_support),
    suite: 'core', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'})
endforeach

test('files',
  executable('test_files', 'test_files.c', '../table/scratch.c', dependencies: test_support),
  suite: 'core', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'})
