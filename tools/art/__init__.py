"""Generators of Starwake's pictures. Each module's `build(images)` writes one family."""
