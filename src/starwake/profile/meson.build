starwake_profile = declare_dependency(
  include_directories: private_headers,
  dependencies: hangar_table,
  link_with: static_library('starwake-profile',
    'save_file.c',
    'save_folder.c',
    'save_json.c',
    'save_review.c',
    'scores/scores.c',
    'scores/scores_file.c',
    'settings/preferences.c',
    'settings/settings.c',
    include_directories: private_headers,
    dependencies: [hangar_table, cjson]))

starwake_replays = declare_dependency(
  dependencies: [starwake_rules, starwake_profile],
  link_with: static_library('starwake-replays',
    'replay/compress.c',
    'replay/journal.c',
    'replay/playback.c',
    'replay/recording.c',
    'replay/replay_folder.c',
    'replay/replay_read.c',
    'replay/replay_tables.c',
    'replay/replay_write.c',
    'replay/suspended.c',
    c_args: '-DSTARWAKE_VERSION="@0@"'.format(meson.project_version()),
    dependencies: [starwake_rules, starwake_profile]))
