"""Plain data: traits, resources, events, moves, and what a level and a piece are made of."""
