"""USB encoders and gamepads, read through evdev."""
