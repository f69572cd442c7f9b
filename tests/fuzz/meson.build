# Compiled here so that it keeps up with the code; the script `run` links it with libFuzzer.
static_library('fuzz-tables', 'fuzz_tables.c', dependencies: table_sample)
static_library('fuzz-replays', 'fuzz_replays.c', dependencies: starwake_replays)
static_library('fuzz-formulas', 'fuzz_formulas.c', dependencies: starwake_tables)
