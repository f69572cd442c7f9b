benchmark('tables', executable('table-bench', 'table_bench.c', dependencies: table_sample))
