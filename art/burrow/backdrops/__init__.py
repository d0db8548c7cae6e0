"""The parallax layers of each theme."""
