"""The level file: reading it, checking it, and finding it by name."""
