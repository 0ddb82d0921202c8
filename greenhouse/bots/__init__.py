"""Players that are programs: the hint, the bots that rate levels, and the review of a game."""
