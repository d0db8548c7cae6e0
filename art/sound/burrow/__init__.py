"""Burrow's sound effects and music."""
