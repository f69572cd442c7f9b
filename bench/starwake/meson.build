# `starwake bench` is a command of the game, so these are built into its program.
starwake_bench_sources = files('bench.c', 'frame.c', 'seek.c', 'sprites.c', 'tick.c')

benchmark('edit',
  executable('edit-bench', 'edit.c', dependencies: starwake_app, build_by_default: false),
  args: [meson.project_source_root(), meson.project_source_root() / 'examples/mods/rebalance'],
  env: {'SDL_AUDIODRIVER': 'dummy'}, timeout: 300)
