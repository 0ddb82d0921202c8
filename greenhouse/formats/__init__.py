"""A game as bytes and text: saved states, setups and replays."""
