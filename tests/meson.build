# Tests include "support/..." and, to reach a private header, "hangar/..." or "starwake/...".
test_support = declare_dependency(
  include_directories: [include_directories('.'), private_headers],
  dependencies: [cmocka, hangar_core],
  link_with: static_library('test-support', 'support/test_allocator.c',
    dependencies: hangar_core))

subdir('hangar/core')
subdir('hangar')
subdir('hangar/table')
subdir('hangar/prefab')
subdir('hangar/sdl')
subdir('fuzz')
subdir('replays')
subdir('starwake')
subdir('frozen')
subdir('examples')
