"""Cues to sound."""
