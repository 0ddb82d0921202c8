"""What a screen asks of the music."""

from greenhouse.ecs import Value


class Cue(Value):
    theme: str = "menu"
    """Its name in data/music.toml."""
    tension: float = 0
    """From 0, at ease, to 1, on the last move."""
    won: bool = False
    """The music comes home to its key, and then rests."""
