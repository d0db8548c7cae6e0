"""Flappy's sound effects and music."""
