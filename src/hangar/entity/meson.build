entity_sources = files(
  'attachment.c',
  'entity_group.c',
  'entity_manager.c',
  'loading.c',
  'object_pool.c',
  'world.c',
)
