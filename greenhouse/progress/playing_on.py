"""Starting a new game from a position in a finished one, as the review offers to."""

from dataclasses import replace

from greenhouse.formats.replays import Replay, move_of
from greenhouse.levels.past_days import day_with_seed, past_day_name
from greenhouse.model import Catalog, Thinking, mode_of
from greenhouse.play.session import Session, is_a_days
from greenhouse.progress.daily import today
from greenhouse.progress.records import is_open
from greenhouse.storage.profile import Profile


def play_on(profile: Profile, replay: Replay, lines: int, catalog: Catalog) -> Thinking[Session]:
    """A new game with the replay's first `lines` moves made. It counts as assisted, and is unranked if undo
    is off.
    """
    level, seed = replay.setup.level(catalog), replay.setup.seed
    if level.origin == mode_of(level).daily and (day := day_with_seed(seed)) and day != today(profile):
        level = replace(level, origin=past_day_name(level.origin, day))
    ranked = level.undo and not is_a_days(level) and is_open(profile, level)
    session = Session.start(level, seed, profile.now(), ranked)
    for line in replay.moves[:lines]:
        move = move_of(line, level)
        session.record(move, session.game.play(move), repeated=True)
        yield
    session.assist()
    return session
