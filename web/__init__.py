"""The game as a web page: `make` builds it, `referee` runs in it, and `src` is its front."""
