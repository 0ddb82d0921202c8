"""The logic behind the editor and My beds, with no window: editing, rating, sharing and testing levels."""
