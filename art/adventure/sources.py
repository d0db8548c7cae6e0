"""The adventure's palettes and grids."""

from pathlib import Path

from palette import Sources

SOURCES = Sources(Path(__file__).resolve().parent)
