"""Levels and games to work on, for the tools and the tests."""

from functools import partial
from pathlib import Path
from random import Random

import greenhouse
from greenhouse.catalog import BUILT_IN
from greenhouse.levels.library import numbered_names
from greenhouse.play.session import Session
from greenhouse.storage.rows import Result, put_result
from greenhouse.testing import board
from greenhouse.workshop.receiving import parcel_of

FIXTURES = Path(__file__).parent.parent / "tests" / "fixtures"
SHIPPED_BEDS = (*numbered_names("garden"), *numbered_names("walled"))
PLAIN = " / ".join([". . . . . ."] * 6)
FAR_GOAL = 'goals = [{type = "score", target = 900000000}]'
COLOURS = ["ruby", "azure", "citrine", "violet", "jade", "pearl"]


def level_text(pieces=PLAIN, keys=FAR_GOAL, moves=20, **layers):
    grids = "".join(
        f'{name} = """\n{board(text)}\n"""\n' for name, text in {"pieces": pieces, **layers}.items()
    )
    return f'format = 1\nname = "Test"\nmoves = {moves}\nstars = [1000, 2000, 3000]\n{keys}\n[board]\n{grids}'


def state(game):
    return (
        game.layers(),
        game.score,
        game.moves_left,
        game.outcome,
        game.goals,
        game.status(),
        game.legal_moves(),
    )


def play_at_random(game, moves, seed=0):
    dice, played = Random(seed), []
    while len(played) < moves and game.outcome == "playing":
        played.append(dice.choice(game.legal_moves()))
        game.play(played[-1])
    return played


def recorded_wins():
    wins = {}
    for line in (FIXTURES / "wins.txt").read_text().splitlines():
        name, score, *moves = line.split()
        numbers = [tuple(map(int, move.split(","))) for move in moves]
        wins[name] = int(score), [greenhouse.Swap(n[:2], n[2:]) for n in numbers]
    return wins


def random_level(seed):
    """A board with holes and some of everything. Layouts that are refused are drawn again."""
    dice = Random(seed)
    while True:
        rows, cols, clutter = dice.randint(3, 10), dice.randint(3, 10), dice.uniform(0, 0.45)
        cells = [_random_cell(dice, clutter) for _ in range(rows * cols)]
        corner = dice.randrange(rows - 1) * cols + dice.randrange(cols - 1)
        for place in (
            (corner, corner + 1, corner + cols, corner + cols + 1) if dice.random() < clutter else ()
        ):
            cells[place] = (".", "P", cells[place][2], ".")
        pieces, blockers, ground, moths = (
            "\n".join(
                " ".join(cell[layer] for cell in cells[row * cols : (row + 1) * cols]) for row in range(rows)
            )
            for layer in range(4)
        )
        keys = f"colours = {COLOURS[: dice.randint(4, 6)]}\nrandom_seed = {dice.randrange(2**32)}\n"
        keys += f"moss_spreads = {dice.choice(['true', 'false'])}\n"
        keys += 'goals = [{type = "score", target = 900000}, {type = "seeds", target = 5}]\n'
        keys += dice.choice(["", 'specials = ["beam", "burst", "prism", "firefly"]\n'])
        keys += dice.choice(["", "", "dandelions = {every = 4, count = 20}\n"])
        keys += dice.choice(["", "diagonal_slide = true\n"])
        keys += dice.choice(["", "", 'move_types = ["swap", "tap"]\n'])
        keys += f'gravity = "{dice.choice(["down"] * 4 + ["up", "left", "right"])}"\n'
        keys += f'sun_seeds = {{exits = "bottom", columns = [{dice.randrange(cols)}]}}'
        try:
            layers = {
                "blockers": blockers,
                "ground": ground,
                "moths": moths,
                "trellises": _random_arrows(dice, rows, cols, cells, dice.choice((0, clutter / 2))),
                "gravity": _random_arrows(dice, rows, cols, cells, dice.choice((0, 0, 0.2))),
                **_random_waterworks(dice, rows, cols, cells),
            }
            return greenhouse.parse_level(level_text(pieces, keys, 30, **layers))
        except greenhouse.LevelError:
            continue


def _random_cell(dice, clutter):
    if dice.random() < clutter / 4:
        return "#", ".", ".", "."
    blocker = (
        dice.choice(["R", "R1", "V", "B", "B2", "M", ".C", "rC2", "O", "H"])
        if dice.random() < clutter
        else "."
    )
    special = blocker[0] in "VBM" or blocker == "."
    piece = (
        dice.choice([".-", ".|", ".*", "@", "s", ".f", ".d25", "&", "&"])
        if special and dice.random() < 0.1
        else "."
    )
    return piece, blocker, dice.choice("....12"), "m" if dice.random() < 0.03 else "."


def _random_arrows(dice, rows, cols, cells, share):
    tokens = [dice.choice("><^v") if cell[0] != "#" and dice.random() < share else "." for cell in cells]
    return "\n".join(" ".join(tokens[row * cols : (row + 1) * cols]) for row in range(rows))


def _random_waterworks(dice, rows, cols, cells):
    """Up to two pairs of gates, and perhaps a rill along a row."""
    soil = [place for place, cell in enumerate(cells) if cell[0] != "#"]
    gates = dict(
        zip(dice.sample(soil, min(len(soil), dice.choice((0, 2, 4)))), ("i1", "o1", "i2", "o2"), strict=False)
    )
    row, arrow = dice.randrange(2 * rows), dice.choice("<>")
    rills = {place: arrow for place in soil if place // cols == row}
    return {
        name: "\n".join(
            " ".join(tokens.get(row * cols + col, ".") for col in range(cols)) for row in range(rows)
        )
        for name, tokens in (("gates", gates), ("rills", rills))
    }


def session_on(profile, name="garden/12", moves=0, seed=None):
    """A session with some moves played and saved, as the window does it."""
    level = greenhouse.load_level(name) if isinstance(name, str) else name
    session = Session.start(level, seed, profile.now())
    advance(profile, session, moves)
    return session


def resumed(profile, level, catalog=BUILT_IN):
    """The level's latest saved game."""
    return profile.resume(profile.saved_game(level).id, catalog)


def advance(profile, session, moves):
    for _ in range(moves):
        session.play(session.game.legal_moves()[-1])
        profile.keep(session)


def win(profile, name="garden/01", session=None):
    session = session or session_on(profile, name)
    for move in recorded_wins()[name][1]:
        session.play(move)
        profile.keep(session)
    return session


def award(profile, stars):
    """File a win for each bed from the first, with these stars, without playing it."""
    for number, count in enumerate(stars, 1):
        level, now = f"garden/{number:02}", profile.now()
        result = Result(
            f"{level} {count}", level, level, "garden", now, now, "won", 1000, count, False, True, {}
        )
        profile.store.change("state", result.id, partial(put_result, result=result, replay=b""))


def year_text(section="", harvest=1000, keys="", pieces=". . . . . . . . / " * 7 + ". . . . . . . ."):
    """A year in which every month asks for the same. `section` holds more keys of [year]."""
    rows = pieces.replace(" / ", "\n")
    return (
        f'format = 1\nmode = "year"\nname = "Trial"\nmoves = 10\nundo = false\n{keys}\n'
        f"[year]\nharvests = {[harvest] * 12 if isinstance(harvest, int) else harvest}\n{section}\n"
        f'[board]\npieces = """\n{rows}\n"""\n'
    )


def add_shared(code, catalog):
    """Where it was put, unless it was there already, and which mod it lacks."""
    parcel = parcel_of(code, catalog)
    held = parcel.held(catalog)
    return held.path if held and held.same else parcel.put(), parcel.lack
