"""The sound effects and music of the adventure example."""
