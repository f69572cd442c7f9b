ui_dependencies = [starwake_profile, starwake_view]
starwake_ui = declare_dependency(
  dependencies: ui_dependencies,
  link_with: static_library('starwake-ui',
    'bindings.c',
    'file_tools.c',
    'hints.c',
    'menu.c',
    'notices.c',
    'question.c',
    'seats.c',
    'touch.c',
    'ui.c',
    'widgets.c',
    dependencies: ui_dependencies))
