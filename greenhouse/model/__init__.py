"""What a level, a piece, a mode and a catalog are, and their validation."""
