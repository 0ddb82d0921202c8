"""Editing a level as text: the file is open in the system's editor, and this shows what it comes to."""
