"""One file to a screen. A screen shows things and asks for moves; it holds no rule."""
