"""Editing a level as text: its file is open in the system's editor, and the game shows a live preview."""
