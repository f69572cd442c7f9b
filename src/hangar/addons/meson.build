addons_sources = files(
  'worlds.c',
)
