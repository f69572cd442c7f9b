view_dependencies = [get_variable('starwake_rules', []), hangar_sdl]
starwake_view = declare_dependency(
  dependencies: view_dependencies,
  link_with: static_library('starwake-view',
    'media.c',
    'media_pictures.c',
    'media_sound.c',
    'media_words.c',
    include_directories: private_headers,
    dependencies: view_dependencies))
