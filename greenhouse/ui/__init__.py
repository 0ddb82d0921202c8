"""What screens are made of. It draws on a canvas, and knows no window and no game."""
