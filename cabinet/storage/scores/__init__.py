"""The database of scores, play counts and the party."""
