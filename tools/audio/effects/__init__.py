"""Recipes for sound effects: each returns a mono signal, and its name is the name of its file."""
