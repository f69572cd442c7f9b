# What needs both a world and tables.
hangar_prefab_layer = static_library('hangar-prefab-layer',
  'checks.c',
  'groups.c',
  'prefabs.c',
  'preload.c',
  'type_rows.c',
  'types_table.c',
  save_sources,
  include_directories: private_headers,
  dependencies: [hangar_entity, hangar_table, cjson])
hangar_prefab = declare_dependency(dependencies: [hangar_entity, hangar_table],
  link_with: hangar_prefab_layer)
