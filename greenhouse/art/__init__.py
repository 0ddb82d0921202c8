"""All the game's pictures, painted with numpy and Pillow when they are needed. Nothing here uses OpenGL."""
