# Another project, as docs/library.md describes it. The tests give it a subprojects/hangar.wrap.
project('consumer', 'c')

executable('entities', 'entities.c', dependencies: dependency('hangar'), install: true)

hangar_sdl = dependency('hangar-sdl', required: false)
if hangar_sdl.found()
  executable('drawing', 'drawing.c', dependencies: hangar_sdl)
endif
