"""The sound effects of the arena example."""
