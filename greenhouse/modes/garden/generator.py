"""Making a bed from a seed: symmetric, built from a few motifs, and tried out by two simple bots.

A seed must give the same bed on every machine and in every release of one version. So this uses whole numbers, the
game's own random stream, the built-in pieces, and bots that nothing else shares.
"""

from collections.abc import Callable
from contextlib import suppress
from itertools import count, product
from typing import Final

from greenhouse.board.writes.stream import draw, shuffled
from greenhouse.components.moves import Move
from greenhouse.components.resources import Stream
from greenhouse.components.traits import BLOCKERS, GROUND, PIECES
from greenhouse.ecs import Cell, Value, World
from greenhouse.game import Game
from greenhouse.levels.draft import Draft
from greenhouse.levels.library import parse_level
from greenhouse.levels.tokens import HOLE
from greenhouse.model import Catalog, LevelError, Thinking
from greenhouse.modes.garden.features import FEATURES

VERSION: Final = 3
FIRST_FEATURED: Final = 20270201
"""The seed of the first day whose bed has a feature. Lower seeds give the beds that version 2 gave."""
FEWEST_MOVES, MOST_MOVES = 14, 32
MOST_TRIES = 60
SWAPS_TRIED = 10
CARELESS_GAMES = 3
SPARE_MOVE_WORTH = 5000
"""About what a spare move scores in a finale. One finale's real score is too random to set stars by."""
STARS = ((60, 0), (100, 3), (100, 8))
"""Each star's threshold: a percentage of the eager bot's score before the finale, plus so many spare moves."""

Motif = Callable[[int, int, int, int], bool]
"""A symmetric pattern: whether a cell is in it, given its distances from the top, bottom, side and middle
column.
"""

OUTLINES: Final[tuple[Motif, ...]] = (
    lambda top, bottom, side, axis: min(top, bottom) + side < 1,
    lambda top, bottom, side, axis: min(top, bottom) + side < 2,
    lambda top, bottom, side, axis: top + side < 3,
    lambda top, bottom, side, axis: bottom + side < 3 or top + axis < 1,
    lambda top, bottom, side, axis: side == 0 and abs(top - bottom) < 3,
    lambda top, bottom, side, axis: axis == 0 and abs(top - bottom) < 2,
    lambda top, bottom, side, axis: min(top, bottom) + axis < 2,
)
MOTIFS: Final[tuple[Motif, ...]] = (
    lambda top, bottom, side, axis: abs(top - bottom) // 2 + axis == 2,
    lambda top, bottom, side, axis: abs(top - bottom) // 2 == axis < 3,
    lambda top, bottom, side, axis: bottom == 1 and side > 0,
    lambda top, bottom, side, axis: side == 1 and top > 1 and bottom > 0,
    lambda top, bottom, side, axis: bottom + axis < 2,
    lambda top, bottom, side, axis: bottom == axis and top > 1,
    lambda top, bottom, side, axis: max(abs(top - bottom) // 2, axis) == 1,
    lambda top, bottom, side, axis: bottom in (1, 3) and axis % 2 == 1,
)
BLOCKER_TOKENS: Final = {"root": "R", "vine": "V", "bud": "B", "cloche": ".C", "mist": "M"}
COLOURS: Final = ("ruby", "azure", "citrine", "violet", "jade", "pearl")
NAMES: Final = (
    ("Amber", "Hidden", "Hollow", "Mossy", "Quiet", "Silver", "Sunken", "Tangled", "Velvet", "Winter"),
    ("Arbour", "Border", "Bower", "Court", "Frame", "Knot", "Parterre", "Rockery", "Terrace", "Walk"),
)


class Generated(Value):
    """A generated bed: the text of its level file, and the moves that win it from its own seed."""

    text: str
    win: tuple[Move, ...]


def generate(seed: int, catalog: Catalog) -> Thinking[Generated]:
    built_in, dice = catalog.with_only(()), World()
    dice.put(Stream(seed))
    feature = draw(dice, FEATURES) if seed >= FIRST_FEATURED else None
    for tries in count(1):
        with suppress(LevelError):
            draft = feature(dice, _sketch(dice, seed, (1,))) if feature else _sketch(dice, seed, (1, 1, 2))
            # Should no bed in many tries be hard enough, one that can be won will do.
            if bed := (yield from _tried_out(draft, built_in, lenient=tries > MOST_TRIES)):
                return bed
    raise AssertionError


def _sketch(dice: World, seed: int, kinds_of_blocker: tuple[int, ...]) -> Draft:
    """A random bed, with placeholders for its moves and stars. `kinds_of_blocker` are the counts to draw from."""
    rows, cols = draw(dice, (7, 8, 9)), draw(dice, (7, 8, 9))

    def cells(motif: Motif) -> list[Cell]:
        places = product(range(rows), range(cols))
        return [
            (r, c)
            for r, c in places
            if motif(r, rows - 1 - r, min(c, cols - 1 - c), abs(2 * c + 1 - cols) // 2)
        ]

    holes = cells(draw(dice, OUTLINES))
    colours = shuffled(dice, COLOURS)[: draw(dice, (5, 6))]
    tokens = {(PIECES, cell): HOLE for cell in holes}
    moss, first, second = (
        [cell for cell in cells(motif) if cell not in holes] for motif in shuffled(dice, MOTIFS)[:3]
    )
    kinds = shuffled(dice, list(BLOCKER_TOKENS))
    goals = list[dict[str, object]]()
    areas = (first, [cell for cell in second if cell not in first])[: draw(dice, kinds_of_blocker)]
    for kind, area in zip(kinds, areas, strict=False):
        tokens |= {(BLOCKERS, cell): BLOCKER_TOKENS[kind] for cell in area}
        goals.append({"type": "blockers", "kind": kind, "target": "all"})
    if draw(dice, (True, True, False)):
        layers = draw(dice, ("1", "2"))
        tokens |= {(GROUND, cell): layers for cell in moss}
        goals.append({"type": "moss", "target": "all"})
    if len(goals) < 3:
        goals.append({"type": "collect", "colour": colours[0], "target": draw(dice, (25, 30, 40))})
    keys = {
        "format": 1,
        "name": " ".join(draw(dice, choices) for choices in NAMES),
        "moves": MOST_MOVES,
        "random_seed": seed,
        "colours": colours,
        "specials": ["beam", "burst", "prism", "firefly"][: draw(dice, (3, 4))],
        "stars": [1, 2, 3],
        "goals": goals,
    }
    return Draft(keys, rows, cols, tokens)


def _text(draft: Draft) -> str:
    version = VERSION if draft.keys["random_seed"] >= FIRST_FEATURED else 2
    return draft.written_over(f"# Made by version {version} of the bed generator.\n")


def _tried_out(draft: Draft, catalog: Catalog, lenient: bool) -> Thinking[Generated | None]:
    """The finished bed, if the eager bot wins it with moves to spare and the careless bot never does."""
    level = parse_level(_text(draft), catalog)
    game, win = Game(level), []
    while game.outcome == "playing":
        win.append((yield from _eager_move(game)))
        game.play(win[-1])
    moves = min(MOST_MOVES, len(win) + 4)
    if game.outcome != "won" or (len(win) < FEWEST_MOVES and not lenient):
        return None
    for number in range(0 if lenient else CARELESS_GAMES):
        careless = Game(level)
        for turn in range(moves):
            if swaps := careless.legal_moves():
                careless.play(swaps[(turn * 7 + number * (turn + 3)) % len(swaps)])
                yield
        if careless.outcome == "won":
            return None
    played = game.score - (MOST_MOVES - len(win)) * level.balance["points.spare_move"]
    stars = [(played * percent // 100 + SPARE_MOVE_WORTH * spare) // 100 * 100 for percent, spare in STARS]
    return Generated(_text(draft.with_keys(moves=moves, stars=stars, finale=True)), tuple(win))


def _eager_move(game: Game) -> Thinking[Move]:
    """From a sample of the swaps, the one whose first clear does most for the goals, and then for the score."""
    swaps, worth = game.legal_moves(), {}
    for swap in swaps[:: 1 + (len(swaps) - 1) // SWAPS_TRIED]:
        trial = game.fork()
        trial.submit(swap)
        for _ in ("swap", "clear"):
            trial.step()
        worth[swap] = sum(1000 * goal.progress // goal.target for goal in trial.goals), trial.score
        yield
    return max(worth, key=lambda swap: worth[swap])
