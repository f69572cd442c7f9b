table_sample = declare_dependency(
  include_directories: [include_directories('../..'), private_headers],
  dependencies: hangar_table,
  link_with: static_library('table-sample', 'sample.c', 'scratch.c', dependencies: hangar_table))

table_sample_tool = executable('table-sample', 'sample_tool.c', dependencies: table_sample)

benchmark('tables', executable('table-bench', '../../bench/table_bench.c',
  dependencies: table_sample))
