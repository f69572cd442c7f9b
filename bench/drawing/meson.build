benchmark('drawing', executable('bench_drawing', 'bench_drawing.c', dependencies: sdl_fixtures),
  workdir: meson.current_build_dir())
