"""A level's lesson: where it has got to, and how it is shown."""
