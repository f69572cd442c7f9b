project('hello', 'c')
executable('hello', 'main.c', dependencies: dependency('hangar-sdl'))
