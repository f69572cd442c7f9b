# What hangar-bench is made of. The top meson.build links it, so that it lands beside the game.
entity_bench_sources = files('main.c', 'collision.c', 'with_hangar.c', 'hell_with_hangar.c',
  'with_raw.c', 'workloads.c')
entity_bench_check = files('check_rows.py')
entity_bench_impls = ['hangar', 'naive', 'raw']

# A loop of a few instructions is much slower if it happens to straddle a cache line, which would
# decide the comparison by luck.
entity_bench_arguments = cc.get_supported_arguments('-falign-loops=64')

entt = dependency('entt', version: '>=3.16', method: 'pkg-config', required: get_option('entt'),
  include_type: 'system')
if entt.found() and add_languages('cpp', native: false, required: get_option('entt'))
  entity_bench_sources += files('with_entt.cpp', 'hell_with_entt.cpp')
  entity_bench_impls += 'entt'
  entity_bench_arguments += '-DBENCH_WITH_ENTT'
endif
