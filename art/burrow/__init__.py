"""Burrow's sprites, tilesets and backdrops."""
