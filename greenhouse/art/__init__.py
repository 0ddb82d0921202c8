"""Pixels from numpy and Pillow. Nothing here needs OpenGL, and nothing is kept on disk."""
