starwake_profile = declare_dependency(
  include_directories: private_headers,
  dependencies: hangar_core,
  link_with: static_library('starwake-profile',
    'preferences.c',
    'save_file.c',
    'save_folder.c',
    'scores.c',
    'scores_file.c',
    'settings.c',
    include_directories: private_headers,
    dependencies: [hangar_core, cjson]))

starwake_replays = declare_dependency(
  dependencies: [starwake_rules, starwake_profile],
  link_with: static_library('starwake-replays',
    'playback.c',
    'recording.c',
    'replay_read.c',
    'replay_shelf.c',
    'replay_tables.c',
    'replay_write.c',
    'squeeze.c',
    c_args: '-DSTARWAKE_VERSION="@0@"'.format(meson.project_version()),
    dependencies: [starwake_rules, starwake_profile]))
