ecs_sources = files(
  'components.c',
  'queries.c',
  'system_runs.c',
  'systems.c',
  'tree.c',
)
