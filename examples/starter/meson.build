project('starter', 'c', default_options: ['c_std=c17', 'warning_level=2'])

# The game reads its tables and assets from here, so a change to them needs no build.
folder = meson.project_source_root().replace('\\', '/')

executable('starter', 'main.c',
  c_args: '-DGAME_FOLDER="@0@"'.format(folder),
  dependencies: dependency('hangar-sdl'))
