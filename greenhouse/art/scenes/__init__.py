"""Places, built as a stage is: layers of props from a file in `data/scenes`, under one sky and any number of lamps."""
