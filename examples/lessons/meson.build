lessons = [
  '00_pool_alone',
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
  '19_collision',
]

foreach name : lessons
  lesson = executable(name, name + '.c', dependencies: hangar_entity)
  test(name, python, args: [files('compare.py'), lesson, files(name + '.txt')], suite: 'lessons')
endforeach

# These read files of their own, from the source tree.
folder = '-DLESSONS_FOLDER="@0@"'.format(meson.current_source_dir().replace('\\', '/'))

lesson = executable('17_tables', '17_tables.c', c_args: folder, dependencies: hangar_dep)
test('17_tables', python, args: [files('compare.py'), lesson, files('17_tables.txt')],
  suite: 'lessons')

foreach name : ['20_prefabs', '21_saving']
  lesson = executable(name, name + '.c', c_args: folder, dependencies: hangar_dep)
  test(name, python, args: [files('compare.py'), lesson, files(name + '.txt')], suite: 'lessons')
endforeach

lesson = executable('18_bricks', '18_bricks.c', c_args: folder, dependencies: hangar_sdl_dep)
test('18_bricks', python, args: [files('compare.py'), lesson, files('18_bricks.txt'), '--ticks', '9000'],
  suite: 'lessons')
