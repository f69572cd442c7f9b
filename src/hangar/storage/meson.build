storage_sources = files(
  'blocks.c',
  'columns.c',
  'extras.c',
  'list.c',
  'nodes.c',
  'placement.c',
)
