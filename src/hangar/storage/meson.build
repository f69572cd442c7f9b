storage_sources = files(
  'blocks.c',
  'columns.c',
  'extras.c',
  'handle_list.c',
  'nodes.c',
  'placement.c',
)
