"""The serial link to the LED board."""
