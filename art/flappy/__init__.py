"""Flappy's pictures, and the minimal example's hero."""
