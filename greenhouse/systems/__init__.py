"""Functions of a world, with no state of their own. No system imports another."""
