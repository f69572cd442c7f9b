# `starwake bench` is a command of the game, so these are built into its program.
starwake_bench_sources = files('bench.c', 'frame.c', 'seek.c', 'sprites.c', 'tick.c')
