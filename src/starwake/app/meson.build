app_dependencies = [starwake_screens]
starwake_app = declare_dependency(
  dependencies: app_dependencies,
  link_with: static_library('starwake-app',
    'dropped.c',
    'dropped_file.c',
    'loop.c',
    'navigation.c',
    'reload.c',
    'screenshot.c',
    'stack.c',
    dependencies: app_dependencies))
