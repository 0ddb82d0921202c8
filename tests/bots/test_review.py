import json
from statistics import fmean

import msgspec
import pytest
from typer.testing import CliRunner

from greenhouse import Swap, Wait, load_level, parse_level
from greenhouse.bots.judging import reviewing_of, weigh
from greenhouse.bots.review import Review
from greenhouse.bots.trials import conclude
from greenhouse.catalog import BUILT_IN
from greenhouse.cli.commands import app
from greenhouse.formats.replays import read_replay
from greenhouse.game import Engine
from greenhouse.modes.weave.examples import example
from greenhouse.play.session import Session
from tools.review_honesty import reviewed
from tools.samples import FIXTURES, level_text

FIVE_OR_THREE = """
a c r j v p
r r a r r c
c j v p a j
v p c j c v
j a j v p a
p j c a v c
"""


def review_of(level, *moves):
    session = Session.start(level, None, "")
    for move in moves:
        session.play(move)
    conclude((review := Review(session.replay(), BUILT_IN)).work())
    return review


def test_a_missed_prism_is_a_turning_point_and_taking_it_costs_nothing():
    level, five, three = parse_level(level_text(FIVE_OR_THREE)), Swap((0, 2), (1, 2)), Swap((4, 1), (5, 1))
    missed, taken = review_of(level, three), review_of(level, five)
    (point,) = missed.turning_points
    assert (point.move.weighed.best, point.move.played) == (five, three) and point.move.weighed.cost > 0
    assert (taken.turning_points, taken.accuracy) == ([], 100) and missed.accuracy < 30


def test_it_judges_only_by_what_could_be_seen():
    """Two games that differ in their refills, and in what lies under the mist."""
    one = Engine(load_level("garden/11"))
    other, move = one.fork(seed=99), one.legal_moves()[0]
    assert one.layers() != other.layers()
    first, second = (
        conclude(weigh(game, move, reviewing_of(game.level).appraiser(game.world))) for game in (one, other)
    )
    assert first == second


@pytest.mark.parametrize(
    ("level", "good", "careless"),
    [
        ("garden/04", "greedy", "random"),
        ("weave/endless", "hint", "random"),
        ("pills/week", "careful", "random"),
    ],
)
def test_a_good_bot_is_more_accurate_than_a_careless_one(level, good, careless):
    better, worse = (reviewed(level, bot, 1, most=6).accuracy for bot in (good, careless))
    assert better > worse + 25


def test_the_luck_of_one_move_averages_to_nothing_over_its_refills():
    game = Engine(load_level("garden/04"))
    move, worth = game.legal_moves()[0], reviewing_of(game.level).appraiser(game.world)
    weighed, came = conclude(weigh(game, move, worth)), []
    for seed in range(150):
        (fork := game.fork(seed)).play(move)
        came.append(worth(fork.world) - weighed.expected)
    assert min(came) < 0 < max(came) and abs(fmean(came)) < 0.6 * weighed.variance**0.5


def test_time_passing_is_no_move():
    level = load_level("garden/timed")
    assert len(review_of(level, Wait(500), Engine(level).legal_moves()[0], Wait(900)).moves) == 1


@pytest.mark.parametrize("legal", [False, True])
def test_a_game_that_no_longer_plays_out_is_reviewed_as_far_as_it_does(legal):
    replay = read_replay(FIXTURES / "replay-v1.json")
    move = replay.moves[1].partition(" = ")[0] if legal else "swap 0,0 5,5"
    review = Review(
        msgspec.structs.replace(replay, moves=[replay.moves[0], f"{move} = 1 00000000"]), BUILT_IN
    )
    conclude(review.work())
    assert (len(review.moves), review.cut_short) == (1, True)


def test_the_command_reviews_a_replay_from_the_release():
    path = FIXTURES / "replay-v1.json"
    found = json.loads(CliRunner().invoke(app, ["review", str(path), "--json"]).stdout)
    played = [line.partition(" =")[0] for line in read_replay(path).moves]
    assert [move["played"] for move in found["moves"]] == played and 0 <= found["accuracy"] <= 100
    assert all(
        move["cost"] >= 0 and (move["cost"] == 0 or move["best"] != move["played"]) for move in found["moves"]
    )
    assert found["luck"] == pytest.approx(sum(move["luck"] for move in found["moves"]), abs=0.02)
    assert f"Accuracy: {found['accuracy']} of 100" in CliRunner().invoke(app, ["review", str(path)]).stdout


def test_the_command_refuses_what_is_no_replay(tmp_path):
    (path := tmp_path / "notes.json").write_text("{}")
    done = CliRunner().invoke(app, ["review", str(path)])
    assert (done.exit_code, done.stdout) == (1, "") and "notes.json" in done.stderr


def test_a_move_that_a_lesson_asked_for_is_not_held_against_the_player():
    lesson = '[[lesson]]\nline = "Three."\nmove = [[5, 1], [4, 1]]\n'
    review = review_of(parse_level(f"{level_text(FIVE_OR_THREE)}\n{lesson}"), Swap((4, 1), (5, 1)))
    assert (review.turning_points, review.accuracy) == ([], 100) and review.luck


def test_nor_are_the_paths_that_numberweaves_coach_shows():
    game, shown = Engine(level := load_level("weave/endless"), level.random_seed), []
    while path := example(game, len(shown)):
        game.play(path)
        shown.append(path)
    review = review_of(level, *shown, game.legal_moves()[0])
    assert [point.move.number for point in review.turning_points] == [len(shown) + 1] == [4]


def test_rare_luck_that_is_a_trifle_beside_the_mistakes_is_not_blamed():
    session = Session.start(load_level("weave/endless"), 2, "")
    for _ in range(7):
        session.play(session.game.legal_moves()[0])
    conclude((review := Review(session.replay(), BUILT_IN)).work())
    assert review.luck_in_deviations < -1.8 and "your own doing" in review.sentence
