setup_sources = files(
  'component_kinds.c',
  'groups.c',
  'lifetime.c',
  'status.c',
  'types.c',
)
