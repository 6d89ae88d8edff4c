"""Guests, brackets and queues, with no screens."""
