"""The settings file, and the values stored beside it."""
