"""The pictures of the arena example."""
