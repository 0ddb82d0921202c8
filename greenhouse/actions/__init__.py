"""Writes that several systems share."""
