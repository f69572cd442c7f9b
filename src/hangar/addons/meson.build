addons_sources = files(
  'collision.c',
  'grid.c',
  'shape.c',
  'worlds.c',
)
