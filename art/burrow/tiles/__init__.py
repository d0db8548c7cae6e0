"""The themes' tilesets, which share one layout."""
