"""Lessons, which walk the player through a level's first moves: their progress, and how they are drawn."""
