build_info = configuration_data()
build_info.set_quoted('STARWAKE_VERSION', meson.project_version())
build_info.set_quoted('STARWAKE_SOURCE_FOLDER',
  get_option('source_fallback') ? meson.project_source_root().replace('\\', '/') : '')
# The way from the installed program to its data, which stays true when the tree is moved.
build_info.set_quoted('STARWAKE_INSTALLED_FOLDER', run_command(python, '-c',
  'import os, sys; print(os.path.relpath(*sys.argv[1:]))',
  get_option('prefix') / data_folder, get_option('prefix') / get_option('bindir'),
  check: true).stdout().strip().replace('\\', '/'))
configure_file(output: 'build_info.h', configuration: build_info)

commands_dependencies = [starwake_app, hangar_sdl]
starwake_commands = declare_dependency(
  dependencies: commands_dependencies,
  link_with: static_library('starwake-commands',
    'check.c',
    'check_strings.c',
    'common/arguments.c',
    'common/camera.c',
    'common/command.c',
    'common/game_data.c',
    'common/output.c',
    'common/summary.c',
    'common/trace.c',
    'export.c',
    'new_mod.c',
    'pack.c',
    'play.c',
    'simulate.c',
    'verify.c',
    'warnings/ignored.c',
    'warnings/rows.c',
    'warnings/stages.c',
    'warnings/steps.c',
    'warnings/usage.c',
    dependencies: commands_dependencies))
