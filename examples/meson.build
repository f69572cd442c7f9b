subdir('lessons')

# The starter's own build files are for a copy of it. This builds it against the tree.
starter_folder = (meson.current_source_dir() / 'starter').replace('\\', '/')
starter_game = executable('starter', 'starter/main.c', dependencies: hangar_sdl_dep,
  c_args: '-DGAME_FOLDER="@0@"'.format(starter_folder))
hello_game = executable('hello', 'hello/main.c', dependencies: hangar_sdl_dep)
