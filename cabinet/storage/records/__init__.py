"""Game records on disk."""
