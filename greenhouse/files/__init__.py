"""Finding, reading and writing files: the game's own, and those that people edit. It knows no game rules."""
