"""The formats in which a game is stored: its setup, its saved states and its replay."""
