"""The risk that Pill Match's preview shows from pills not yet seen."""

from greenhouse import Swap, hint, load_level
from greenhouse.bots.trials import Trials, conclude
from greenhouse.game import Engine
from greenhouse.modes.pills import risk
from greenhouse.modes.pills.sight import in_sight
from greenhouse.testing import Bench
from tools.pill_risk import careful_weeks, claims
from tools.samples import state


def guessing(game, swap, guesses=risk.GUESSES):
    return risk.risk_of(game, swap, in_sight(Trials(game), swap), guesses)


def cabinet(pills):
    return Engine.copy_of(Bench(pills, level='mode = "pills"').game)


def test_the_risk_is_the_same_whatever_is_really_to_fall_and_whichever_pill_is_picked():
    game = Engine(load_level("pills/week"), 2)
    swap, before = hint(game), state(game)
    forks = [game.fork(seed) for seed in range(8)]
    risks = {conclude(guessing(fork, swap, 20)) for fork in forks}
    assert risks == {conclude(guessing(game, Swap(swap.target, swap.source), 20))}
    assert state(game) == before
    for fork in forks:
        fork.play(swap)
    assert len({fork.status()["over"] for fork in forks}) > 1


def test_a_gap_beside_a_pair_is_riskier_though_both_swaps_are_clean_in_sight():
    swap = Swap((2, 1), (2, 0))
    lone, paired = cabinet("r b g / r g w / y r b"), cabinet("r b b / r g g / y r w")
    assert not in_sight(Trials(lone), swap).over and not in_sight(Trials(paired), swap).over
    low, high = (conclude(guessing(game, swap)) for game in (lone, paired))
    assert 0 < low.percent <= 15 and 25 <= high.percent <= 55 and low.average < high.average


def test_a_swap_is_never_shown_as_free_of_risk():
    assert conclude(guessing(cabinet("r b g / r g w / y r b"), Swap((2, 1), (2, 0)), 1)) == risk.Risk(5, 0)


def test_the_work_is_bounded_however_many_guesses_are_asked_for(monkeypatch):
    monkeypatch.setattr(risk, "MOST_BEATS", 40)
    game = Engine(load_level("pills/week"), 2)
    assert 40 <= len(list(guessing(game, hint(game), 10**6))) < 80


def test_the_figures_are_true_on_average_and_those_of_the_pills_in_sight_alone_are_not():
    def verdicts(guesses):
        return {claim.holds for claim in claims(list(careful_weeks("pills/week", 4, guesses)))}

    assert (verdicts(guesses=25), verdicts(guesses=0)) == ({True}, {False})
