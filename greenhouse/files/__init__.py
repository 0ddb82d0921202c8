"""Reading the files that ship with the game and the ones that people edit. Knows no game."""
