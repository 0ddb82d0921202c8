"""The paths that the coach asks a newcomer to trace."""

from greenhouse.components.moves import Weave
from greenhouse.game import Engine
from greenhouse.modes.weave.bots import longest
from greenhouse.modes.weave.ghost import ghost_of

_LENGTHS = (3, 6)


def example(game: Engine, weaves_made: int) -> Weave | None:
    """The path for a lesson: two plain ones, then one that resonates. It is no hint, so it costs no record."""
    if weaves_made < len(_LENGTHS):
        return longest(game, _LENGTHS[weaves_made])
    if weaves_made > len(_LENGTHS):
        return None
    paths = [move for move in game.legal_moves() if isinstance(move, Weave)]
    return next((path for path in paths if ghost_of(game, path).links), paths[0])
