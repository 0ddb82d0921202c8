"""The built-in pieces: one file each, written exactly as a mod is."""
