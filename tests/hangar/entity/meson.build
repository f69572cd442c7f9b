recorder = declare_dependency(
  dependencies: [test_support, hangar_entity],
  link_with: static_library('recorder', '../../support/recorder.c', '../../support/test_loader.c',
    dependencies: [test_support, hangar_entity]))

foreach name : ['attachment', 'components', 'entity_group', 'entity_manager', 'events', 'hazards',
    'loading', 'messages', 'object_pool', 'out_of_memory', 'queries', 'recycle_queue', 'systems',
    'transforms', 'tree', 'worlds']
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: recorder),
    suite: 'entity', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'})
endforeach

subdir('model')
