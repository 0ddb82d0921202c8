"""Where sound and rumble go."""

from greenhouse.components.sounds import Sound


class Output:
    """This one is silent and still; the window puts a real one on the stage."""

    def play(self, sound: Sound, rise: int = 0) -> None:
        """`rise` transposes it by steps of the scale."""

    def rumble(self, strength: float, seconds: float) -> None:
        """`strength` is from 0 to 1."""
