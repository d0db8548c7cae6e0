"""The pictures of the top-down example."""
