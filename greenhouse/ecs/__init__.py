"""Worlds over esper, the grid index and the schedule. Knows no game."""
