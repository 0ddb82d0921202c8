"""Turning pointer and keys into moves. Playing the move is somebody else's job."""
