"""Switches and lamps on the Pi's pins, or on mock ones."""
