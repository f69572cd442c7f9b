lessons = [
  '01_show_and_hide',
  '02_pools',
  '03_loading',
  '04_attachment',
  '05_tree',
  '06_components',
  '07_component_hooks',
  '08_queries',
  '09_messages',
  '10_posting',
  '11_passes',
  '12_events',
  '13_systems',
  '14_system_hooks',
  '15_worlds',
  '16_allocator',
]

foreach name : lessons
  lesson = executable(name, name + '.c', dependencies: hangar_entity)
  test(name, python, args: [files('compare.py'), lesson, files(name + '.txt')], suite: 'lessons')
endforeach
