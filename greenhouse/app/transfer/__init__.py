"""Profiles and replays as files, for a player who has no terminal."""
