"""The guided set-up: the buttons, the margin, the sound and the strip."""
