"""Every type of move that a level has: listing its moves, checking one, and its word in a replay."""

from collections.abc import Iterable, Set
from functools import lru_cache, partial
from typing import Any

from greenhouse.board.queries.refusals import checked_cells, checked_swap
from greenhouse.board.queries.swaps import can_swap, legal_swaps
from greenhouse.checks import WrongAnswerError
from greenhouse.components.moves import Action, Boost, IllegalMove, Move, Pick, Swap, Wait
from greenhouse.components.resources import Offer
from greenhouse.ecs import World, mask_of
from greenhouse.model import Catalog, Cells, Level, MoveRules, MoveType

LONGEST_WAIT = 3_600_000
_CELLS_OF_A = {"tap": range(1, 2), "swap": range(2, 3), "slide": range(2, 3), "path": range(1, 257)}


def _checked_boost(world: World, move: Any) -> Boost:
    if (booster := world[Level].catalog.booster(move.name)) is None:
        raise IllegalMove(f"there is no booster {move.name!r}")
    cells = checked_cells(world, move.cells)
    if not len(cells) == len(set(cells)) == booster.cells or not booster.allowed(world, cells):
        raise IllegalMove(f"the {booster.title} cannot be used on {list(cells)}")
    return Boost(move.name, cells)


def _checked_wait(world: World, move: Any) -> Wait:
    if type(move.milliseconds) is not int or not 0 < move.milliseconds <= LONGEST_WAIT:
        raise IllegalMove(f"a wait is a whole number of milliseconds from 1 to {LONGEST_WAIT:,}")
    return Wait(move.milliseconds)


def _picks(world: World) -> list[Move]:
    return list(map(Pick, offer.options)) if (offer := world.get(Offer)) else []


def _checked_pick(world: World, move: Any) -> Pick:
    if (offer := world.get(Offer)) is None:
        raise IllegalMove("nothing is on offer")
    if not isinstance(move, Pick) or move.option not in offer.options:
        raise IllegalMove(
            f"an offer stands, so the move is Pick(option) with one of {', '.join(offer.options)}"
        )
    return move


SWAP = MoveRules(
    name="swap",
    move=Swap,
    usage="Swap(source, target)",
    gesture="swap",
    listed=legal_swaps,
    checked=checked_swap,
    read=lambda detail, cells: Swap(*cells) if len(cells) == 2 else None,
)
BOOST = MoveRules(
    name="boost",
    move=Boost,
    usage="Boost(name, cells)",
    checked=_checked_boost,
    detail=lambda move: move.name,
    read=Boost,
)
WAIT = MoveRules(
    name="wait",
    move=Wait,
    usage="Wait(milliseconds)",
    checked=_checked_wait,
    detail=lambda move: move.milliseconds,
    read=lambda detail, cells: Wait(int(detail)) if detail.isascii() and detail.isdigit() else None,
)


PICK = MoveRules(
    name="pick",
    move=Pick,
    usage="Pick(option)",
    checked=_checked_pick,
    detail=lambda move: move.option,
    read=lambda detail, cells: Pick(detail),
)


def _actions(kind: MoveType, world: World) -> list[Action]:
    """The legal moves of a declared type. The list may be a mod's, so it is checked. A tap may be a bare cell."""
    answer: Any = kind.legal(world)
    board, found = world[Level].cells, []
    wanted = f"a list of moves, each the cells of one {kind.gesture} on the board"
    if not isinstance(answer, Iterable):
        raise WrongAnswerError(kind.legal, answer, wanted + " (for a mask, write cells_of(mask))")
    for entry in sorted(answer) if isinstance(answer, Set) else answer:
        try:
            cells = tuple((row, col) for row, col in ([entry] if isinstance(entry[0], int) else entry))
        except (TypeError, ValueError, IndexError):
            cells = ()
        if len(cells) not in _CELLS_OF_A[kind.gesture] or not all(board & mask_of(cell) for cell in cells):
            raise WrongAnswerError(kind.legal, [entry], wanted)
        found.append(Action(kind.name, cells))
    return found


def _checked_action(kind: MoveType, world: World, move: Move) -> Action:
    action = Action(kind.name, cells := checked_cells(world, move.cells))
    if len(cells) in _CELLS_OF_A[kind.gesture] and (
        (kind.allowed and kind.allowed(world, cells)) or action in _actions(kind, world)
    ):
        return action
    raise IllegalMove(f"{kind.name} cannot be played on {list(cells)}")


def _declared(kind: MoveType) -> MoveRules:
    return MoveRules(
        name=kind.name,
        move=Action,
        usage=f'Action("{kind.name}", cells)',
        gesture=kind.gesture,
        listed=partial(_actions, kind),
        checked=partial(_checked_action, kind),
        read=lambda detail, cells: Action(kind.name, cells),
    )


@lru_cache(maxsize=64)
def moves_on_offer(mode: str, catalog: Catalog) -> dict[str, MoveRules]:
    own = {rules.name: rules for rules in catalog.modes[mode].moves if isinstance(rules, MoveRules)}
    return {SWAP.name: SWAP} | {name: _declared(kind) for name, kind in catalog.move_types.items()} | own


class Moves:
    """The types of move of one level."""

    def __init__(self, mode: str, catalog: Catalog, names: tuple[str, ...], timed: bool) -> None:
        offered = moves_on_offer(mode, catalog)
        self.by_gesture = tuple(offered[name] for name in names)
        self._all = (*self.by_gesture, *[BOOST] * bool(catalog.modes[mode].boosters), *[WAIT] * timed, PICK)

    def legal(self, world: World) -> list[Move]:
        if found := _picks(world):
            return found
        for rules in self.by_gesture:
            found += rules.listed(world)
        return found

    def _rules_of(self, move: Any) -> MoveRules:
        for rules in self._all:
            if isinstance(move, rules.move) and (not isinstance(move, Action) or move.name == rules.name):
                return rules
        usual = " or ".join(rules.usage for rules in self.by_gesture)
        raise IllegalMove(f"this game is played with {usual}, not {move!r}")

    def checked(self, world: World, move: Move) -> Move:
        """The move in its plain form. Raises `IllegalMove`, saying why, if the rules refuse it."""
        must_pick = world.get(Offer) and not isinstance(move, Wait)
        return (PICK if must_pick else self._rules_of(move)).checked(world, move)

    def allow(self, world: World, move: Move) -> bool:
        try:
            self.checked(world, move)
        except IllegalMove:
            return False
        return True

    def word(self, move: Move) -> str:
        """The word that stands before a move's cells in a replay."""
        rules = self._rules_of(move)
        return f"{rules.name}.{rules.detail(move)}" if rules.detail else rules.name

    def read(self, word: str, cells: Cells) -> Move | None:
        name, _, detail = word.partition(".")
        named = (rules for rules in self._all if rules.name == name and bool(rules.detail) == bool(detail))
        return next((rules.read(detail, cells) for rules in named), None)


_moves = lru_cache(maxsize=64)(Moves)


def moves_of(level: Level) -> Moves:
    return _moves(level.mode, level.catalog, level.move_types, "time_limit" in level.options)


def can_move(world: World) -> bool:
    """Whether the board has a legal move. An offer's picks do not count."""
    for rules in moves_of(world[Level]).by_gesture:
        if can_swap(world) if rules is SWAP else rules.listed(world):
            return True
    return False
