"""`greenhouse mods test`: bots play a mod's levels, and each game must repeat, save, undo and paint."""

import sys
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from random import Random

from greenhouse.art.pictures import PLAIN_DRESS, Dress
from greenhouse.art.pieces import effect_picture, piece_picture
from greenhouse.board.queries.cover import free
from greenhouse.board.queries.goals import goal_label
from greenhouse.bots.players import THINKING_TIME, players_of
from greenhouse.components.effects import as_effect
from greenhouse.components.events import Fired, Produced, Shown
from greenhouse.components.moves import Boost, IllegalMove, Move, Swap
from greenhouse.components.traits import PIECES, Colour, Plain
from greenhouse.ecs import Bundle, Component, Place, Snapshot, cells_of, mask_of
from greenhouse.files.text import FileError
from greenhouse.formats.replays import Replay, first_difference, moves_made
from greenhouse.formats.setup import Setup
from greenhouse.formats.states import load_state
from greenhouse.game import Engine
from greenhouse.levels.library import load_level, numbered_names, parse_level
from greenhouse.levels.shelf import own_levels
from greenhouse.model import (
    DEFAULT_MODE,
    FAULTS,
    Catalog,
    Level,
    LevelError,
    Mod,
    all_pieces,
    blame,
    grafts_of,
    looks_of,
    mode_of,
)
from greenhouse.mods.doubts import captured_warnings
from greenhouse.mods.loader import load_all
from greenhouse.play.live_board import LiveBoard
from greenhouse.play.session import Session
from greenhouse.ui.extra_figures import readouts_of
from greenhouse.workshop.workers import Workers

GAMES = (("hint", 1), ("random", 2), ("random", 3))
MOST_MOVES = 40
MOVES_STAGED = 3
_NOT_BY_CHANCE = "choose only with draw, keep state only in components, and sort a set before looping over it"


class TrialError(Exception):
    """A mod has failed one of the checks."""


def _showcases(mod: Mod, catalog: Catalog) -> dict[str, str]:
    games = ((graft, catalog.modes[graft.mode]) for graft in mod.grafts)
    return {f"the graft {graft.name}": game.showcase(graft) for graft, game in games if game.showcase}


def levels_for(mod: Mod, catalog: Catalog) -> list[str]:
    """The levels to test a mod on.

    They are its own, one for each graft, the player's that use it, and a shipped bed if it acts on every
    level.
    """
    names = [f"{mod.name}/{name}" for name in mod.levels]
    names += _showcases(mod, catalog)
    for listing in own_levels(catalog):
        try:
            if mod.name in Setup.of(load_level(listing.level, catalog, quick=True), 0).mods:
                names.append(listing.level)
        except LevelError as error:
            names += [listing.level] * (f'"{mod.name}"' in str(error))
    everywhere = mod.systems or mod.boosters or (mod.readouts and not names)
    return names + [*numbered_names(DEFAULT_MODE)[11:12]] * bool(everywhere)


class ModTrial:
    """One run of the checks on one mod. Close it to stop its worker process."""

    def __init__(self, key: str, mod: Mod, catalog: Catalog) -> None:
        self._key, self._mod, self._catalog = key, mod, catalog
        self._to_paint: dict[object, Catalog] = {}
        """The bundles and the effects' painters that games have met."""
        self._other_process = Workers(1)

    def close(self) -> None:
        self._other_process.stop(wait=True)

    def play(self, name: str) -> str:
        """Have the bots play a level, and return a line on how it went. Raises `TrialError`."""
        try:
            text = _showcases(self._mod, self._catalog).get(name)
            level = parse_level(text, self._catalog) if text else load_level(name, self._catalog)
        except LevelError as error:
            raise TrialError(str(error.problems[0])) from None
        games = []
        for bot, seed in GAMES:
            try:
                # What a mod prints must not land in a command's results.
                with redirect_stdout(sys.stderr):
                    games.append(self._game(level, bot, seed))
            except FAULTS as error:
                own = isinstance(error, TrialError | LevelError | FileError)
                cause = str(error) if own else blame(error, self._catalog)
                raise TrialError(f"with the {bot} bot on seed {seed}, {cause}") from None
        moves = sum(moves_made(replay.moves) for replay in games)
        return f"{len(games)} games of {moves} moves in all; the hint bot's was {games[0].outcome.replace('playing', 'cut short')}"

    def _game(self, level: Level, bot: str, seed: int) -> Replay:
        session, dice = Session.start(level, seed, ""), Random(seed)
        game = session.game
        self._show(game)
        self._pair(game)
        for number in range(1, MOST_MOVES + 1):
            if game.outcome != "playing":
                break
            if not game.legal_moves():
                raise TrialError(
                    f"there is no legal move {number}, yet the game has not ended; win or lose it then"
                )
            move = (bot == "random" and self._boost(game, dice)) or players_of(level)[bot](game, dice)
            self._turn(session, move, number)
            if game.outcome == "playing" and "time_limit" in level.options:
                self._turn(session, THINKING_TIME, number)
        replay = session.replay()
        if difference := self._other_process.submit(_replayed, self._key, replay).result():
            raise TrialError(f"its replay in another process fails: {difference}; {_NOT_BY_CHANCE}")
        return replay

    def _show(self, game: Engine) -> None:
        """Call whatever the window would, to show the game as it stands."""
        level = game.level
        for goal in level.goals:
            goal_label(level, goal)
        for readout in readouts_of(level, self._catalog):
            readout.value(game.fork().world)
        for graft in grafts_of(level):
            if graft.shows:
                graft.shows(game.fork().world)

    def _pair(self, game: Engine) -> None:
        """Swap each of the mod's specials with each partner that it names, since bots seldom meet them."""
        level, plain = game.level, free(game.world, Plain)
        swaps = (move for move in game.legal_moves() if isinstance(move, Swap))
        if not (swap := next((move for move in swaps if not mask_of(*move.cells) & ~plain), None)):
            return
        for piece in (piece for piece in all_pieces(self._mod) if piece in level.catalog.pieces):
            for name in piece.special.pairings if piece.special else ():
                pair = [piece, *(other for other in level.catalog.pieces if other.name == name)]
                if all(each.layer == PIECES for each in pair):
                    world = (trial := game.fork()).world
                    for cell, each in zip(swap.cells, pair, strict=False):
                        world.set(cell, each.make(*[world.the(PIECES, cell)[Colour]] * each.coloured))
                    with suppress(IllegalMove):
                        trial.play(swap)

    def _boost(self, game: Engine, dice: Random) -> Move | None:
        for booster in self._mod.boosters if mode_of(game.level).boosters and dice.random() < 0.3 else ():
            move = Boost(booster.name, tuple(dice.sample(cells_of(game.level.cells), booster.cells)))
            with suppress(IllegalMove):
                game.fork().submit(move)
                return move
        return None

    def _turn(self, session: Session, move: Move, number: int) -> None:
        game, level = session.game, session.game.level
        saved, copy = session.saved.steps[-1].state, game.fork()
        session.record(move, events := game.play(move))
        after = session.saved.steps[-1]

        def repeats(again: Engine) -> bool:
            with suppress(IllegalMove):
                again.play(move)
                return _standing(again) == _standing(game)
            return False

        if not repeats(copy):
            raise TrialError(f"move {number} plays out differently the second time; {_NOT_BY_CHANCE}")
        if not repeats(Engine.at(load_state(saved, level))):
            raise TrialError(
                f"move {number} plays out differently after saving and loading; {_NOT_BY_CHANCE}"
            )
        session.saved.position -= 1
        session.restore()
        if number <= MOVES_STAGED:
            _stage(game.fork(), move)
        session.play(move)
        if session.saved.steps[-1].line != after.line:
            raise TrialError(f"move {number} plays out differently after an undo; {_NOT_BY_CHANCE}")
        self._show(game)
        met: list[object] = [bundle for (bundle,) in game.world.query(Bundle)]
        met += [event.piece for event in events if isinstance(event, Produced)]
        met += [as_effect(event.effect).paint for event in events if isinstance(event, Fired | Shown)]
        self._to_paint |= dict.fromkeys(filter(None, met), level.catalog)

    def painting_faults(self) -> Iterator[str]:
        """Paint the mod's pieces, effects, boosters and grafts, and yield each warning that this causes."""
        mod, own = self._mod, all_pieces(self._mod)
        homes = {piece: mode.name for mode in mod.modes for piece in mode.pieces}
        for piece in own:
            catalog = self._catalog.for_mode(homes.get(piece, piece.mode))
            colour = [Colour(name) for name in catalog.colours[:1] if piece.coloured]
            for look in [[look] for look in looks_of(piece)] or [[]]:
                self._to_paint[piece.make(*look, *colour)] = catalog
        self._to_paint |= {part.paint: self._catalog for part in (*mod.boosters, *mod.grafts) if part.paint}  # type: ignore[attr-defined]
        with captured_warnings() as heard:
            for thing, catalog in self._to_paint.items():
                if callable(thing):
                    effect_picture(thing, catalog).image(48)
                elif isinstance(thing, Bundle) and catalog.of(thing) in own:
                    for dress in (PLAIN_DRESS, Dress(contrast=True)):
                        piece_picture(thing, catalog).image(48, dress)
        yield from dict.fromkeys(heard)


def _standing(game: Engine) -> object:
    resources = Snapshot(game.world).resources.values()
    return game.world.query(Place, Bundle), {part for part in resources if isinstance(part, Component)}


def _stage(game: Engine, move: Move) -> None:
    board = LiveBoard(game, {})
    board.hurry()
    game.submit(move)
    board.hurry()


def _replayed(key: str, replay: Replay) -> str | None:
    with redirect_stdout(sys.stderr), captured_warnings():
        difference = first_difference(replay, load_all(also=key).catalog)
    return difference.reason if difference else None
