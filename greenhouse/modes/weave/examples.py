"""The paths that the coach asks a newcomer to trace."""

from greenhouse.components.moves import Weave
from greenhouse.game import Engine
from greenhouse.modes.weave.bots import longest
from greenhouse.modes.weave.ghost import ghost_of

_LENGTHS = (3, 6)


def example(game: Engine, weaves_made: int) -> Weave | None:
    """Two plain paths, then one that resonates. They are not the hint's, since a lesson costs no record."""
    if weaves_made < len(_LENGTHS):
        return longest(game, _LENGTHS[weaves_made])
    if weaves_made > len(_LENGTHS):
        return None
    paths = [move for move in game.legal_moves() if isinstance(move, Weave)]
    return next((path for path in paths if ghost_of(game, path).links), paths[0])
