import pytest
from hypothesis import given
from hypothesis import strategies as st

from greenhouse import Swap, hint, load_level
from greenhouse.board.queries.runs import groups
from greenhouse.bots.trials import Trials
from greenhouse.components.events import Reshuffled
from greenhouse.components.resources import Cascade, MovesLeft, Score
from greenhouse.game import Engine
from greenhouse.modes.pills.components import Course, Dosed
from greenhouse.modes.pills.sight import InSight, in_sight
from greenhouse.modes.pills.story import required_swaps
from greenhouse.systems.rules.damage import damage
from greenhouse.systems.rules.dose import dose, judge_week
from greenhouse.systems.rules.match import match
from greenhouse.systems.rules.reshuffle import reshuffle_for_required
from greenhouse.testing import Bench
from greenhouse.workshop.rating import jobs, play_all


def cabinet(pills="r", step=0, taken=(0, 0), score=0, moves=60, keys=""):
    bench = Bench(pills, level=f'mode = "pills"\n{keys}')
    for resource in (Course(step, (taken,)), Score(score), MovesLeft(moves)):
        bench.world.put(resource)
    return bench


def standing(bench, *names):
    return tuple(bench.game.status()[name] for name in names)


def test_the_week_has_33_steps_in_14_doses():
    story = load_level("pills/week").rules
    assert (len(story.steps), len(story.doses)) == (33, 14)
    assert "".join(name[0] for _, name in story.steps[:14]) == "rybwygrwrygbbw"


def test_the_first_wave_scores_both_kinds_and_advances_the_prescription():
    bench = cabinet("r r r / b b b")
    bench.run(match, damage, dose)
    assert (bench.game.score, *standing(bench, "prescribed", "over", "step", "required")) == (
        -30,
        3,
        3,
        1,
        "y",
    )


def test_a_wave_is_added_to_its_day():
    bench = cabinet("r r r", taken=(3, 1))
    bench.run(match, damage, dose)
    assert bench.world[Course].days == ((6, 1),)


def test_the_cascade_after_a_days_last_pill_counts_for_that_day():
    bench = cabinet("y y y", step=4)
    bench.run(match, damage, dose)
    bench.world.put(Cascade(1))
    bench.run(dose)
    assert standing(bench, "step") == (5,) and len(bench.world[Course].days) == 1


def test_a_wave_without_the_required_colour_does_not_advance():
    bench = cabinet("b b b")
    bench.run(match, damage, dose)
    assert standing(bench, "step", "required") == (0, "r")


@pytest.mark.parametrize(
    ("step", "pills", "points"), [(1, "y y y", 90), (1, "r r r", -60), (33, "r r r", 90)]
)
def test_a_later_wave_multiplies_only_what_is_prescribed_and_never_advances(step, pills, points):
    bench = cabinet(pills, step)
    bench.world.put(Cascade(2))
    bench.run(match, damage, dose)
    assert (bench.game.score, *standing(bench, "step")) == (points, step)


OVERDOSE, DONE, NO_MOVES = {"taken": (12, 24)}, {"step": 33}, {"moves": 0}


@pytest.mark.parametrize(
    ("position", "ending"),
    [
        ({"taken": (0, 23)}, ("playing", "")),
        ({"taken": (0, 24)}, ("lost", "overdose")),
        ({"taken": (20, 39)}, ("playing", "")),
        ({"taken": (20, 40)}, ("lost", "overdose")),
        ({"taken": (0, 3), "keys": "overdose_floor = 1"}, ("lost", "overdose")),
        ({**DONE, "score": 10}, ("won", "completed")),
        ({**DONE, "score": 0}, ("lost", "no_benefit")),
        ({**NO_MOVES, "score": 900}, ("lost", "out_of_moves")),
        ({**OVERDOSE, **DONE, "score": 900}, ("lost", "overdose")),
        ({**OVERDOSE, **DONE, "score": -10}, ("lost", "overdose")),
        ({**OVERDOSE, **NO_MOVES}, ("lost", "overdose")),
        ({**DONE, **NO_MOVES, "score": 10}, ("won", "completed")),
        ({**DONE, **NO_MOVES, "score": -10}, ("lost", "no_benefit")),
    ],
)
def test_each_ending_and_each_pair_that_can_fall_on_one_move(position, ending):
    bench = cabinet(**position)
    bench.run(judge_week)
    assert (bench.game.outcome, *standing(bench, "reason"), bench.game.stars) == (*ending, 0)


def test_a_board_with_no_swap_for_the_required_colour_is_reshuffled_or_dealt_afresh():
    for pills in ("b b y b / r y g r / g w w y / r g r w", "b b y b / y g w g / w y g y"):
        bench = cabinet(pills)
        assert bench.game.legal_moves() and not required_swaps(bench.world)
        assert bench.run(reshuffle_for_required) == [Reshuffled()]
        assert required_swaps(bench.world) and not groups(bench.world)


def test_what_is_in_sight_follows_cascades_among_the_pills_on_the_board():
    game = cabinet("b w g / r r y / w y r / b g w").game
    assert in_sight(Trials(game), Swap((2, 2), (1, 2))) == InSight(
        ((1, 0), (1, 1), (2, 2)), (), 30, frozenset({0, 1, 2})
    )
    game = cabinet("b g w / r w g / r y g / y r w / b w y / b g w").game
    assert in_sight(Trials(game), Swap((3, 1), (3, 0))) == InSight(
        ((1, 0), (2, 0), (3, 1)), ((0, 0), (4, 0), (5, 0)), -30, frozenset({0})
    )


@given(st.integers(0, 10**6))
def test_there_is_always_a_required_swap_and_the_days_add_up(seed):
    game, dosed = Engine(load_level("pills/catch"), seed), []
    for number in range(8):
        if game.outcome == "playing":
            assert required_swaps(game.world)
            dosed += [
                e
                for e in game.play(hint(game) if number % 4 else game.legal_moves()[0])
                if isinstance(e, Dosed)
            ]
    assert game.score == sum(wave.reward - wave.penalty for wave in dosed)
    assert game.status()["over"] == sum(len(wave.over) for wave in dosed)


def test_restraint_wins_and_greed_does_not():
    def wins(bot):
        return sum(game.won for game in play_all(jobs(load_level("pills/week"), bot, 8), workers=1))

    assert wins("hint") >= 6 and wins("greedy") == 0


def test_a_board_that_has_a_swap_for_the_required_colour_is_left_alone():
    assert cabinet("r r y r / b g w b").run(reshuffle_for_required) == []
