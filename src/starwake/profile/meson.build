starwake_profile = declare_dependency(
  include_directories: private_headers,
  dependencies: hangar_core,
  link_with: static_library('starwake-profile', 'preferences.c', 'save_file.c', 'settings.c',
    include_directories: private_headers,
    dependencies: [hangar_core, cjson]))
