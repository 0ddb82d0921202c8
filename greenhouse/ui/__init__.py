"""The parts that screens are built from. They draw on a canvas, and depend on no window and no particular game."""
