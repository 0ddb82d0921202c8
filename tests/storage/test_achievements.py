from datetime import UTC, datetime

from greenhouse import Swap, hint, load_level, parse_level
from greenhouse.bots.trials import conclude
from greenhouse.catalog import BUILT_IN
from greenhouse.levels.library import numbered_names
from greenhouse.levels.reader import read_level
from greenhouse.modes.garden.generator import generate
from greenhouse.modes.weave.bots import longest
from greenhouse.play.session import Session
from greenhouse.progress.achievements import AchievementTracker, achievements, earned, open_palettes
from tools.samples import level_text, recorded_wins


def run(profile, name, seed, choose, most=600):
    session = Session.start(load_level(name) if isinstance(name, str) else name, seed, profile.now())
    while session.game.outcome == "playing" and session.saved.position < most:
        session.play(choose(session.game))
    profile.finish(session)
    return session


def unearned(profile, mode):
    AchievementTracker(profile, BUILT_IN).award(mode)
    return [name for name, goal in achievements().items() if goal.mode == mode and not earned(profile, name)]


def test_every_numberweave_achievement_is_reached_by_real_play(profile):
    assert len(unearned(profile, "weave")) == 28
    for seed in (1, 5):
        best = run(profile, "weave/endless", seed, hint)
    run(profile, "weave/zen", 1, lambda game: longest(game, 2), most=1000)
    for day in range(1, 8):
        profile.clock = lambda day=day: datetime(2031, 3, day, tzinfo=UTC)
        run(profile, "weave/daily", 20310300 + day, lambda game: longest(game, 16), most=3)
    for again in range(10):
        best.saved.id = f"the same run again {again}"
        profile.finish(best)
    assert unearned(profile, "weave") == []
    assert len(open_palettes(profile)) == 8


def test_a_score_achievement_ignores_a_run_that_used_undo(profile):
    session = run(profile, "weave/zen", 1, lambda game: longest(game, 16), most=3)
    stroke = achievements()["one_stroke"]
    assert AchievementTracker(profile, BUILT_IN).progress(stroke) > 0
    session.undo()
    profile.finish(session)
    assert AchievementTracker(profile, BUILT_IN).progress(stroke) == 0


def test_every_garden_achievement_is_reached_by_real_play(profile):
    assert len(unearned(profile, "garden")) == 12
    for name in numbered_names("garden"):
        session = Session.start(load_level(name), None, profile.now())
        for move in recorded_wins()[name][1]:
            session.play(move)
        profile.finish(session)
    run(
        profile,
        parse_level(level_text("@ @ . / . . . / . . .", moves=1)),
        1,
        lambda game: Swap((0, 0), (0, 1)),
    )
    for day in range(1, 4):
        profile.clock = lambda day=day: datetime(2027, 1, day, tzinfo=UTC)
        bed = conclude(generate(20270100 + day, BUILT_IN))
        moves = iter(bed.win)
        run(
            profile,
            read_level(bed.text, "garden/daily", BUILT_IN),
            None,
            lambda game, moves=moves: next(moves),
        )
    assert unearned(profile, "garden") == []
