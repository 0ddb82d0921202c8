"""What each graft does, on boards written as text. A dot never matches."""

from pathlib import Path
from random import Random

import pytest

from greenhouse import Action, IllegalMove, Swap, catalog_with, parse_level
from greenhouse.ecs import begin_turn
from greenhouse.game import Engine
from greenhouse.modding import (
    EVERYWHERE,
    GROUND,
    Dealt,
    Deed,
    Fired,
    Fires,
    Firing,
    Graft,
    Kind,
    Mod,
    MovesLeft,
    Score,
    Scored,
    Triggered,
    cells_of,
    fire,
    graft,
)
from greenhouse.modes.year.grafts import GRAFTS
from greenhouse.modes.year.grafts.rain import Tide
from greenhouse.modes.year.grafts.weather import WEATHERS
from greenhouse.modes.year.keys import BLASTED_PIECE
from greenhouse.testing import Bench, board
from tools.samples import year_text

LEVEL = 'mode = "year"'
THREE = ". . . . . / . . X . . / . X . X . / . . . . . / . . . . ."


def bench_with(names, pieces, **layers):
    bench = Bench(pieces, level=LEVEL, **layers)
    graft(bench.world, *names.split())
    return bench


def match_three(names, colour="r"):
    bench = bench_with(names, THREE.replace("X", colour))
    bench.swap((1, 2), (2, 2))
    return bench


def tap(names, special):
    bench = bench_with(names, f". . . . . / . . . . . / . . {special} . . / . . . . . / . . . . .")
    bench.request(Action("tap", ((2, 2),)))
    bench.beat("action")
    bench.beat("clear")
    return bench


@pytest.mark.parametrize(
    ("names", "special", "after"),
    [
        ("", "r-", ". . . . . / . . . . . / _ _ _ _ _ / . . . . . / . . . . ."),
        ("crosslight", "r-", ". . _ . . / . . _ . . / _ _ _ _ _ / . . _ . . / . . _ . ."),
        ("slant_sun", "r-", ". . . . _ / . . . _ . / _ _ _ _ _ / . _ . . . / _ . . . ."),
        ("crosslight", "r*", ". . . . . / . _ _ _ . / . _ _ _ . / . _ _ _ . / . . . . ."),
        ("double_flower", "r*", " / ".join(["_ _ _ _ _"] * 5)),
        ("lantern_bearer", "rf", ". . . . . / . _ _ _ . / . _ _ _ . / . _ _ _ _ / . . . _ _"),
    ],
)
def test_a_graft_widens_a_blast(names, special, after):
    assert tap(names, special).pieces == board(after)


@pytest.mark.parametrize(
    ("name", "colour", "kind"),
    [("sunshaft", "c", "beam"), ("violet_hour", "v", "burst"), ("moonlit", "p", "firefly")],
)
def test_one_colour_leaves_a_special(name, colour, kind):
    assert cells_of(match_three(name, colour).world.where(Kind(kind))) == [(2, 2)]
    assert not match_three(name, "r").world.where(Fires)


def test_points_are_added_before_they_are_multiplied_and_each_share_is_reported():
    bench = bench_with(
        "prize_rose moss_carpet",
        THREE.replace("X", "r"),
        ground=". . . . . / " * 2 + ". 1 . . . / " + ". . . . . / . . . . .",
    )
    events = bench.swap((1, 2), (2, 2))
    shares = [(event.graft, event.points, event.times) for event in events if isinstance(event, Triggered)]
    assert shares == [("moss_carpet", 120, 1), ("prize_rose", 570, 2.5)]
    assert bench.world[Score].points == (180 + 80 + 120) * 2.5


def test_multipliers_multiply_each_other():
    plain = 250 + 5 * BLASTED_PIECE
    assert [tap(names, "r-").world[Score].points for names in ("", "lens", "lens deadheading")] == [
        plain,
        round(1.5 * plain),
        round(2.5 * round(1.5 * plain)),
    ]


def test_a_match_on_the_floor_counts_twice_and_can_clear_it():
    floor = ". . . . . / . . r . . / . r . r ."
    scores = []
    for names in ("", "deep_roots"):
        (bench := bench_with(names, floor)).swap((1, 2), (2, 2))
        scores.append(bench.world[Score].points)
    assert scores == [180, 360] and match_three("deep_roots").world[Score].points == 180
    (bench := bench_with("furrow", floor)).swap((1, 2), (2, 2))
    assert bench.pieces == board(". . . . . / . . . . . / _ _ _ _ _")


def test_a_taproot_clears_what_is_beneath_and_sets_off_a_special_there():
    bench = bench_with("taproot", ". . . / . r . / r . . / . r . / . . . / . a- .")
    bench.swap((2, 0), (2, 1))
    assert bench.pieces == board(". . . / . _ . / . _ . / . _ . / . _ . / _ _ _")


def test_a_square_matches_only_while_the_jar_is_held():
    bench = bench_with("", "r r . / r . r / . . .")
    with pytest.raises(IllegalMove, match="no match"):
        bench.swap((1, 2), (1, 1))
    graft(bench.world, "firefly_jar")
    bench.swap((1, 2), (1, 1))
    assert cells_of(bench.world.where(Kind("firefly"))) == [(1, 1)]


def test_weeding_stops_the_moonstones_and_shortens_the_month():
    bench = bench_with("weeding", " / ".join(["_ _ _ _ _ _ _ _"] * 8))
    assert any(isinstance(event, Dealt) for event in bench.beat("fall"))
    assert set(bench.pieces.split()) == set("racvj") and bench.world[MovesLeft].count == 7


def test_every_third_long_cascade_drops_a_prism():
    bench, prisms = bench_with("rainbow", "r a c / a c r / c r a"), []
    for steps in (3, 1, 2, 5, 3):
        _next_move(bench)
        for _ in range(steps):
            bench.world.emit(Scored(1))
            bench.beat("clear")
        prisms.append(bench.pieces.count("@"))
    assert prisms == [0, 0, 0, 0, 1]


def _next_move(bench):
    begin_turn(bench.world)
    return bench


def test_moss_spreads_beside_moss():
    bench = bench_with("moss_carpet", "r a c j / a c r v / c r a p", ground="1 . . . / . . . . / . . . .")
    bench.beat("upkeep")
    assert cells_of(bench.world.where(GROUND)) == [(0, 0), (0, 1), (1, 0)]


@pytest.mark.parametrize(
    ("name", "colours", "times"),
    [("monoculture", "rrrar", [1, 1.75, 2.5, 1, 1]), ("rotation", "racvrr", [1, 1.25, 1.5, 1.75, 1.75, 1])],
)
def test_a_graft_remembers_the_colours_of_earlier_moves(name, colours, times):
    bench, found = bench_with(name, " / ".join(f". {c} . / {c} . {c}" for c in colours)), []
    for row in range(0, 2 * len(colours), 2):
        before = _next_move(bench).world[Score].points
        bench.swap((row, 1), (row + 1, 1))
        found.append((bench.world[Score].points - before) / 180)
    assert found == times


COMPANIONS = {
    "crosslight": "sunrise",
    "slant_sun": "sunrise",
    "lens": "sunrise",
    "afterglow": "sunrise sunshaft",
    "bouquet": "dusk sunrise",
    "double_flower": "violet_hour",
    "lantern_bearer": "dusk",
    "glow_worm": "dusk",
    "deadheading": "dusk",
    "show_bench": "dusk",
    "scorch": "dusk",
}


@pytest.mark.parametrize("name", [each.name for each in (*GRAFTS, *WEATHERS)])
def test_each_graft_is_seen_to_act(name):
    game = Engine(LONG_MONTH, 1)
    game.world.put(MovesLeft(3))
    graft(game.world, *COMPANIONS.get(name, "").split(), name)
    dice = Random(1)
    for _ in range(300):
        if any(event.graft == name for event in game.world.turn_events(Triggered)):
            return
        game.world.put(MovesLeft(3))
        game.play(dice.choice(game.legal_moves()))
    pytest.fail("it never acted")


LONG_MONTH = parse_level(year_text(harvest=10**12))


def test_a_graft_that_always_fires_again_cannot_make_a_move_endless():
    def again(world):
        fire(world, Firing((0, 0), EVERYWHERE))
        return Deed(times=1000)

    mod = Mod(name="loop", version="1", api=1, grafts=(Graft(name="loop", title="Loop", on_clear=again),))
    game = Engine(parse_level(year_text('start_with = ["loop"]'), catalog_with(mod)))
    events = game.play(game.legal_moves()[0])
    assert sum(isinstance(event, Fired) and event.area == game.level.cells for event in events) == 20
    assert game.legal_moves()


def test_the_manual_gives_each_rule_as_the_game_does():
    page = (Path(__file__).parents[2] / "docs/year-grafts.md").read_text("utf-8")
    assert [each.name for each in (*GRAFTS, *WEATHERS) if f"| {each.title} | {each.rule} |" not in page] == []


def test_what_the_undertow_matches_counts_for_the_rest_of_its_family():
    game = Engine(parse_level(year_text('start_with = ["undertow", "water_butt", "spring_tide"]', 10**9)), 0)
    game.submit(Swap((1, 1), (1, 2)))
    beats = [beat.name for beat in iter(game.step, None)]
    assert beats[: beats.index("upkeep")].count("clear") == 1 and beats.count("clear") >= 3
    assert (game.moves_left, game.world[Tide].height) == (10, 1)
