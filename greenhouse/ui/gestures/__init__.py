"""Gestures turn the pointer and the keys into moves. They do not play them."""
