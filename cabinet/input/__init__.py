"""Edges and buttons to presses in time order."""
