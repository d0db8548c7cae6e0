"""The games' sound effects and music, and the synthesiser that plays them."""
