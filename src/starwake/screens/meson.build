version_header = configuration_data()
version_header.set_quoted('STARWAKE_VERSION', meson.project_version())
configure_file(output: 'version.h', configuration: version_header)

screens_dependencies = [starwake_replays, starwake_ui]
starwake_screens = declare_dependency(
  dependencies: screens_dependencies,
  link_with: static_library('starwake-screens',
    'config.c',
    'content.c',
    'lab/lab.c',
    'lab/lab_loader.c',
    'lab/lab_menu.c',
    'live_run.c',
    'menus/cards.c',
    'menus/controls.c',
    'menus/demo.c',
    'menus/high_scores.c',
    'menus/mods.c',
    'menus/options.c',
    'menus/score_browser.c',
    'menus/ship_card.c',
    'menus/ship_select.c',
    'menus/stage_select.c',
    'menus/title.c',
    'play/current_run.c',
    'play/ending.c',
    'play/loading.c',
    'play/name_entry.c',
    'play/pause.c',
    'play/play.c',
    'play/results.c',
    'problems.c',
    'records.c',
    'replay/replay_bar.c',
    'replay/replay_list.c',
    'replay/replay_seeker.c',
    'replay/replay_viewer.c',
    dependencies: screens_dependencies))
