"""Scripts for developers. Run them from the top folder, as `python -m tools.NAME`."""
