"""Turns BulletML into Starwake's patterns, for tools/import-bulletml."""
