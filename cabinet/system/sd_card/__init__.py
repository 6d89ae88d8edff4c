"""From a freshly flashed card to the game: what the laptop does, and what the Pi then does."""
