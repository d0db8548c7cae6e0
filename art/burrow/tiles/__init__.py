"""The five tilesets, which share one layout."""
