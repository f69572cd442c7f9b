# The tests of a world's folders share one rig.
recorder = declare_dependency(
  dependencies: [test_support, hangar_entity],
  link_with: static_library('recorder', '../support/recorder.c', '../support/test_loader.c',
    dependencies: [test_support, hangar_entity]))

foreach folder, names : {
  'storage': ['blocks', 'placement'],
  'entity': ['attachment', 'entity_group', 'entity_manager', 'hazards', 'loading', 'object_pool',
             'out_of_memory', 'recycle_queue'],
  'ecs': ['components', 'holes', 'queries', 'systems', 'tree'],
  'messaging': ['events', 'messages', 'slips'],
  'addons': ['collision', 'shapes', 'worlds'],
}
  foreach name : names
    test(name, executable('test_' + name, folder / 'test_' + name + '.c', dependencies: recorder),
      suite: 'entity', protocol: 'tap', env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'})
  endforeach
endforeach

subdir('entity/model')
