"""The sprite sheets and the title art."""
