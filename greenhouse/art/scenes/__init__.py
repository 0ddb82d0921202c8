"""The backgrounds. A scene is a file in `data/scenes`: layers of props under one sky, lit by any number of
lamps.
"""
