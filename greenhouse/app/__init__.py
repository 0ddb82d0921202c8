"""The window and everything in it. Only `window` and the modules that it owns touch arcade or pyglet."""
