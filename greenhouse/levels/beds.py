"""Reading the keys of a bed: a Garden level, with a painted board, moves, goals and stars."""

from collections.abc import Iterator
from dataclasses import replace

from greenhouse.board.queries.moves import moves_on_offer
from greenhouse.checks import WrongAnswerError
from greenhouse.files.table import Table
from greenhouse.levels.board import read_board
from greenhouse.levels.lesson import read_lesson
from greenhouse.levels.mistakes import Mistakes
from greenhouse.model import DEFAULT_MODE, Catalog, Goal, Level, Problem, mode_of
from greenhouse.model.level import FEWEST_COLOURS

MOST_MOVES = 10**9
MOST_SECONDS = 3600
MOST_GOALS = 12
MOST_FINALE_TIMES = 99
# With the fewest colours, a larger board cascades for minutes.
MOST_CELLS_AT_FEWEST_COLOURS = 100

# The defaults are part of the format: they must not grow when a mod or a release adds a piece.
DEFAULT_COLOURS = ("ruby", "azure", "citrine", "violet", "jade", "pearl")
DEFAULT_SPECIALS = ("beam", "burst", "prism")


def read_bed(file: Table, level: Level) -> Level:
    """Moves, stars and goals are required in Garden, and optional in a game that borrows its beds.

    It reads on past a mistake wherever the next keys do not depend on it, so that several are reported at once.
    """
    strict, mistakes = not mode_of(level).borrows, Mistakes()
    board = mistakes.attempt(lambda: read_board(file.table("board"), level))
    level = board or level
    if strict or "moves" in file:
        level = replace(level, moves=mistakes.attempt(file.integer, "moves", 1, MOST_MOVES) or 1)
    if strict or "stars" in file:
        level = replace(level, stars=mistakes.attempt(_stars, file) or ())
    if board:
        level = mistakes.attempt(read_pieces_and_goals, file, level) or level
    mistakes.raise_any(level.origin)
    if strict and not level.goals:
        raise file.error("goals", "is missing; a level needs at least one [[goals]] section")
    level = read_lesson(file, level)
    return replace(level, warnings=tuple(_unreachable_goals(level)))


def usual_colours(catalog: Catalog) -> tuple[str, ...]:
    """The colours of a level that lists none: its game's own gems if it has any, or else Garden's."""
    own = {piece.name for piece in catalog.modes[catalog.mode or DEFAULT_MODE].pieces}
    if catalog.mode not in (None, DEFAULT_MODE) and own & set(catalog.colours):
        return tuple(colour for colour in catalog.colours if colour in own)
    return tuple(colour for colour in DEFAULT_COLOURS if colour in catalog.colours)


def usual_specials(catalog: Catalog) -> tuple[str, ...]:
    matching = catalog.modes[catalog.mode or DEFAULT_MODE].matching
    return tuple(
        piece.name for name in DEFAULT_SPECIALS * matching for piece in catalog.specials if piece.name == name
    )


def read_pieces_and_goals(file: Table, level: Level) -> Level:
    catalog, mode = level.catalog, mode_of(level)
    specials = file.choices("specials", [piece.name for piece in catalog.specials], usual_specials(catalog))
    level = replace(
        level, colours=_colours(file, level), specials=specials, move_types=_move_types(file, level)
    )
    if file.flag("diagonal_slide", False):
        level = level.with_option("diagonal_slide", True)
    if "time_limit" in file:
        level = level.with_option("time_limit", file.integer("time_limit", 1, MOST_SECONDS))
    times = file.integer("finale_times", 1, MOST_FINALE_TIMES, level.balance["finale.times"])
    if file.flag("finale", False):
        level = level.with_option("finale", times)
    for configure in filter(None, (*(piece.configure for piece in catalog.pieces), mode.configure)):
        if not isinstance(level := configure(file, level), Level):
            raise WrongAnswerError(configure, level, "the level")
    sections = file.tables("goals", [])
    if len(sections) > MOST_GOALS:
        raise file.error("goals", f"has {len(sections)} goals; the limit is {MOST_GOALS}")
    mistakes = Mistakes()
    for section in sections:
        if goal := mistakes.attempt(_goal, section, level):
            level = replace(level, goals=(*level.goals, goal))
    mistakes.raise_any(level.origin)
    return level


def _colours(file: Table, level: Level) -> tuple[str, ...]:
    colours = file.choices("colours", level.catalog.colours, usual_colours(level.catalog))
    matching = mode_of(level).matching
    if len(colours) < (fewest := FEWEST_COLOURS if matching else 1):
        raise file.error("colours", f"lists {len(colours)}; a level needs {fewest} or more")
    if matching:
        _refuse_endless_cascades(file, len(colours), level)
    return colours


def _move_types(file: Table, level: Level) -> tuple[str, ...]:
    offered = moves_on_offer(level.mode, level.catalog)
    names = file.choices("move_types", offered, mode_of(level).move_names)
    if not names:
        raise file.error("move_types", f"is empty; list one or more of {', '.join(offered)}")
    drags = {offered[name].gesture: name for name in names if offered[name].gesture != "tap"}
    if len(drags) > 1:
        one, other, *_ = drags.values()
        raise file.error("move_types", f"a drag cannot tell {one} from {other}; keep one of them")
    return names


def _refuse_endless_cascades(file: Table, colours: int, level: Level) -> None:
    if colours == FEWEST_COLOURS and level.cells.bit_count() > MOST_CELLS_AT_FEWEST_COLOURS:
        reason = (
            f"with only {FEWEST_COLOURS} colours, a board of {level.cells.bit_count()} cells cascades for "
            f"minutes; add one, or keep to {MOST_CELLS_AT_FEWEST_COLOURS} cells"
        )
        raise file.error("colours", reason)


def _stars(file: Table) -> tuple[int, ...]:
    scores = file.items("stars")
    if len(scores) != 3:
        raise file.error("stars", f"lists {len(scores)} scores; it needs three, such as [5000, 10000, 15000]")
    one, two, three = (file.as_integer("stars", score, low=0, high=10**15) for score in scores)
    if not one < two < three:
        raise file.error("stars", f"must be ascending, each score above the last, not {[one, two, three]}")
    return one, two, three


def _goal(section: Table, level: Level) -> Goal:
    types = level.catalog.goal_types
    kind = types[section.choice("type", types)]
    goal = kind.read(section, level)
    if not isinstance(goal, Goal) or goal.type not in types:
        raise WrongAnswerError(kind.read, goal, f'Goal("{kind.name}", target)')
    section.finish()
    return goal


def _unreachable_goals(level: Level) -> Iterator[Problem]:
    """A warning for each goal that asks for more than the board can give, or for a piece that does not exist."""
    for number, goal in enumerate(level.goals, 1):
        if goal.subject and goal.subject not in level.catalog:
            yield Problem(f"goals[{number}]", level.catalog.no_such_piece(goal.subject), warning=True)
        supply = level.catalog.goal_types[goal.type].supply(level, goal)
        if supply is not None and goal.target > supply:
            reason = f"asks for {goal.target}, but the board can give only {supply}"
            yield Problem(f"goals[{number}].target", reason, warning=True)
