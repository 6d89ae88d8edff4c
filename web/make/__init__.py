"""Builds the page. Run it as `python -m web.make`."""
