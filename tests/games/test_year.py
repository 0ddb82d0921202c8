"""The months, the offers and the weather."""

import pickle

import pytest

from greenhouse import Game, IllegalMove, LevelError, Pick, hint, load_level, parse_level
from greenhouse.bots.players import at_random, play_out
from greenhouse.catalog import BUILT_IN
from greenhouse.formats.replays import first_difference, read_replay
from greenhouse.game import Engine
from greenhouse.language.language import Language
from greenhouse.language.words import speak
from greenhouse.modding import BLOCKERS, Fires, Kind, Picked
from greenhouse.modes.year.climates import CLIMATES, read_seed_code, seed_code
from greenhouse.modes.year.grafts import GRAFTS
from greenhouse.modes.year.grafts.rain import Tide
from greenhouse.modes.year.grafts.weather import WEATHERS
from greenhouse.modes.year.hud import short_points
from greenhouse.play.session import Session
from tools.graft_soak import soak
from tools.samples import FIXTURES, state, year_text


def year(section="", harvest=1, seed=1):
    return Engine(parse_level(year_text(section, harvest)), seed)


def to_the_offer(game, which=0):
    while not isinstance((moves := game.legal_moves())[0], Pick):
        game.play(moves[which])
    return moves


def to_month(game, month):
    while game.status()["month"] < month:
        to_the_offer(game)
        game.play(Pick("pass"))


def test_a_harvest_brings_three_grafts_and_a_pass_and_nothing_else_is_legal():
    game = year()
    swap = game.legal_moves()[0]
    with pytest.raises(IllegalMove, match="nothing is on offer"):
        game.play(Pick("pass"))
    *grafts, passing = to_the_offer(game)
    assert (len(set(grafts)), passing) == (3, Pick("pass"))
    for move in (swap, Pick("no_such")):
        with pytest.raises(IllegalMove, match=grafts[0].option):
            game.play(move)
    assert Picked(grafts[1].option) in game.play(grafts[1])
    assert (game.status()["month"], game.status()["grafts"]) == (2, [grafts[1].option])


def test_the_bed_carries_over_with_two_spare_moves_and_a_pass_adds_two_more():
    game = year('start_with = ["lens"]')
    game.world.set((7, 7), game.level.catalog["prism"].make())
    to_the_offer(game)
    bed = game.layers()
    game.play(Pick("pass"))
    assert game.layers() == bed and game.world.where(Fires)
    assert (game.moves_left, game.status()["gathered"], game.status()["grafts"]) == (14, 0, ["lens"])


def test_a_missed_harvest_ends_the_year_and_there_is_no_undo():
    session = Session.start(parse_level(year_text(harvest=10**9)), 1, "")
    for _ in range(10):
        session.play(session.game.legal_moves()[0])
    assert (session.game.outcome, session.game.status()["reason"]) == ("lost", "harvest_missed")
    assert not session.can_undo and not any(load_level(name).undo for name in CLIMATES)


def test_a_harvest_on_the_last_move_still_counts():
    game = Engine(parse_level(year_text(harvest=1).replace("moves = 10", "moves = 1")))
    game.play(game.legal_moves()[0])
    assert (game.moves_left, game.outcome) == (0, "playing")
    game.play(Pick("pass"))
    assert game.moves_left == 3


def test_twelve_harvests_win_and_no_more_than_six_grafts_are_held():
    game = year()
    while game.outcome == "playing":
        game.play(game.legal_moves()[0])
        assert len(game.status()["grafts"]) == min(6, game.status()["month"] - 1)
    assert (game.outcome, game.status()["month"]) == ("won", 12)


def test_with_no_room_a_pick_names_the_graft_that_it_replaces():
    game = year('most_grafts = 2\nstart_with = ["lens", "peat"]\ngrafts = ["dusk"]')
    assert to_the_offer(game) == [Pick("dusk.lens"), Pick("dusk.peat"), Pick("pass")]
    game.play(Pick("dusk.lens"))
    assert game.status()["grafts"] == ["dusk", "peat"]


def test_one_seed_brings_the_same_offers_and_weather_however_it_is_played():
    one, other, another_seed = year(seed=5), year(seed=5), year(seed=6)
    assert to_the_offer(one, 0) == to_the_offer(other, -1) != to_the_offer(another_seed)
    assert one.layers() != other.layers() and one.status()["forecast"] == other.status()["forecast"]


def test_weather_comes_in_each_seasons_last_month_and_is_announced_a_season_ahead():
    game, announced, came = year(), {}, {}
    for month in range(1, 13):
        to_month(game, month)
        if ahead := game.status()["forecast"]:
            announced.setdefault(ahead, month)
        if weather := game.status()["weather"]:
            came[month, weather] = max(1, month - 3)
    assert announced == came and [month for month, _ in came] == [3, 6, 9, 12]
    assert len({weather for _, weather in came}) == 4


@pytest.mark.parametrize(("weather", "piece"), [("frost", "rime"), ("mist", "mist"), ("cold_snap", "bud")])
def test_what_the_weather_covers_is_uncovered_with_the_month(weather, piece):
    game = year(f'weather = ["{weather}"]')
    to_month(game, 3)
    assert game.world.where(Kind(piece)).bit_count() >= 6
    to_month(game, 4)
    assert not game.world.where(BLOCKERS)


def test_hail_closes_the_top_row_for_a_month():
    game = year('weather = ["hail"]')
    to_month(game, 3)
    assert game.layers()["pieces"][0].split() == ["#"] * 8
    assert state(pickle.loads(pickle.dumps(game))) == state(game)
    assert Game(game.level).layers()["pieces"][0].count("#") == 0
    to_month(game, 4)
    assert not {"#", "_"} & set(game.layers()["pieces"][0])


def test_there_are_enough_grafts_families_and_kinds_of_weather():
    assert len(GRAFTS) >= 30 and len({graft.family for graft in GRAFTS}) >= 5 and len(WEATHERS) >= 8


@pytest.mark.parametrize("seed", range(8))
def test_a_mixture_of_grafts_plays_saves_and_comes_to_rest(seed):
    assert soak(seed) <= 22


def test_the_hint_picks_the_graft_that_suits_those_that_are_held():
    picks = set()
    for held in ("sunshaft", "dusk"):
        game = year(f'start_with = ["{held}"]\ngrafts = ["crosslight", "glow_worm"]')
        to_the_offer(game)
        picks.add((held, hint(game).option))
    assert picks == {("sunshaft", "crosslight"), ("dusk", "glow_worm")}


def test_random_play_loses_the_first_climate():
    for seed in range(3):
        game = Engine(load_level("garden/year"), seed)
        for _ in play_out(game, at_random, seed):
            pass
        assert game.outcome == "lost"


@pytest.mark.parametrize("game", ["year", "zen", "lamplight"])
def test_a_recorded_game_still_plays_out_the_same(game):
    assert first_difference(read_replay(FIXTURES / f"replay-v1-{game}.json"), BUILT_IN) is None


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Y1-5", ("garden/year", 5)),
        ("try this!  y3 – 4294967295.", ("garden/year3", 4294967295)),
        (" 77 ", ("garden/year", 77)),
        (seed_code("garden/year6", 0), ("garden/year6", 0)),
        *((text, None) for text in ("", "Y7-1", "Y0-1", "Y1-4294967296", "Y1-", "-5", "٣")),
    ],
)
def test_a_seed_is_read_from_a_message(text, found):
    assert read_seed_code(text) == found


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (year_text(harvest=[1, 2]), "one for each of the 12"),
        (year_text('grafts = ["lense"]'), 'did you mean "lens"'),
        (year_text('weather = ["lens"]'), "year.weather"),
        (year_text('most_grafts = 1\nstart_with = ["lens", "peat"]'), "more than the 1"),
        (year_text().replace("moves = 10", ""), "moves of a month"),
        (year_text() + '[[goals]]\ntype = "score"\ntarget = 5', "a year has none"),
    ],
)
def test_a_bad_year_is_refused_with_its_cause(text, complaint):
    with pytest.raises(LevelError, match=complaint):
        parse_level(text)


def test_a_grafts_points_are_shortened_alike_whether_gained_or_lost():
    assert [*map(short_points, (9_999, 12_500, -12_500, -100_500_000))] == ["+9,999", "+12k", "-12k", "-100M"]


def test_the_figures_beside_a_graft_follow_the_language():
    game = year('start_with = ["spring_tide"]')
    game.world.put(Tide(height=1))
    speak(Language("de"))
    assert game.level.catalog.grafts["spring_tide"].shows(game.world) == "×1,2"
    assert short_points(1_200) == "+1.200"
