hangar_core = declare_dependency(
  include_directories: public_headers,
  dependencies: math,
  link_with: static_library('hangar-core',
    'allocator.c',
    'files.c',
    'hash.c',
    'paths.c',
    'random.c',
    'result.c',
    'sort.c',
    'trigonometry.c',
    include_directories: [public_headers, private_headers],
    dependencies: math))
