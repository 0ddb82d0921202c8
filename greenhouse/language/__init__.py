"""The words that a player reads, in the player's language. Commands never choose one, and so speak English."""
