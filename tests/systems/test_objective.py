import pytest

from greenhouse.components.events import CashedIn, GoalMet
from greenhouse.components.resources import MovesLeft, Progress, Score
from greenhouse.ecs.schedule import begin_beat
from greenhouse.systems.rules.objective import judge, objective, pay_goals
from greenhouse.testing import Bench


def progress(pieces, goal, **layers):
    bench = Bench(pieces, level=f"goals = [{{{goal}}}]", **layers)
    bench.beat("clear")
    return bench.game.goals[0].progress


@pytest.mark.parametrize(
    ("pieces", "count"), [("r r r", 3), ("r r r r", 3), ("r r r r r", 5), ("a a a- r r*", 2), ("a a a", 0)]
)
def test_collecting_counts_a_prism_at_once_and_a_beam_when_it_goes(pieces, count):
    assert progress(pieces, 'type = "collect", colour = "ruby", target = 9') == count


def test_progress_stops_at_the_target():
    assert progress("r r r", 'type = "score", target = 100') == 100


def test_moss_counts_layers_and_blockers_count_when_they_break():
    assert progress("r r r", 'type = "moss", target = 9', ground="2 2 .") == 2
    assert progress("_ r r r _", 'type = "blockers", kind = "root", target = 2', blockers="R . . . R1") == 1


def test_all_means_what_has_spread_too():
    bench = Bench(
        "r a j", blockers="M . .", level='goals = [{type = "blockers", kind = "mist", target = "all"}]'
    )
    bench.world.spawn(((0, 1), bench.world.the("blockers", (0, 0))))
    bench.world.despawn("blockers", (0, 0))
    bench.run(objective)
    assert (bench.game.goals[0].progress, bench.game.goals[0].target) == (0, 1)


def test_a_goal_pays_once_and_its_bonus_can_complete_a_score_goal():
    goals = 'goals = [{type = "score", target = 600}, {type = "collect", colour = "ruby", target = 3}]'
    bench = Bench("r r r", level=goals)
    bench.beat("clear")
    begin_beat(bench.world)
    assert bench.run(pay_goals, pay_goals) == [GoalMet(1, 500), GoalMet(0, 500)]
    assert bench.game.score == 1180


@pytest.mark.parametrize(("score", "stars"), [(0, 1), (1399, 1), (1400, 2), (2400, 3)])
def test_a_win_cashes_in_spare_moves_before_counting_stars(score, stars):
    bench = Bench("r", level='moves = 2\nstars = [1000, 2000, 3000]\ngoals = [{type = "score", target = 1}]')
    bench.world.put(Score(score))
    bench.world.put(Progress((1,)))
    assert bench.run(judge)[0] == CashedIn(2, 600)
    assert (bench.game.outcome, bench.game.stars, bench.game.score) == ("won", stars, score + 600)


@pytest.mark.parametrize(("done", "left", "outcome"), [(1, 0, "won"), (0, 0, "lost"), (0, 1, "playing")])
def test_the_last_move_can_win_or_lose(done, left, outcome):
    bench = Bench("r", level='goals = [{type = "score", target = 1}]')
    bench.world.put(MovesLeft(left))
    bench.world.put(Progress((done,)))
    bench.run(judge)
    assert (bench.game.outcome, bench.game.stars) == (outcome, int(outcome == "won"))
