"""The pictures and rooms of the adventure example."""
