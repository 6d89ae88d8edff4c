"""A game on the screen, and its result."""
