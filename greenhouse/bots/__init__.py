"""Players that are programs: hints, reference bots, and rating a level with them."""
