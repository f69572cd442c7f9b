addons_sources = files(
  'collision/grid.c',
  'collision/setup.c',
  'collision/shape.c',
  'collision/systems.c',
  'worlds.c',
)

# It needs tables too, so it is built with ../prefab.
save_sources = files(
  'save/format.c',
  'save/read.c',
  'save/restore.c',
  'save/write.c',
)
