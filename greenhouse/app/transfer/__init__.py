"""Exporting and importing profiles, and opening replay files, from inside the game."""
