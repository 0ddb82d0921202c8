"""The real window, sound and controllers. Only this package imports arcade and pyglet."""
