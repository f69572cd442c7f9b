ecs_sources = files(
  'components.c',
  'queries.c',
  'reparenting.c',
  'system_runs.c',
  'systems.c',
  'tree.c',
)
