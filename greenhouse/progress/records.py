"""Which seed a game is dealt from, whether it may set a record, and which record it is up against."""

import secrets
from contextlib import suppress

from greenhouse.files.text import FileError
from greenhouse.game import Game
from greenhouse.levels.lesson import lesson_key, lesson_of
from greenhouse.levels.past_days import past_day, seed_of
from greenhouse.model import Catalog, FullMode, Level, LevelError, mode_of
from greenhouse.play.session import Session, level_key
from greenhouse.progress.campaign import trail_of
from greenhouse.progress.daily import DailyBests, day_of, saved_on, today
from greenhouse.storage.profile import InProgress, Profile

_DEALS_TRIED = 10


def start_game(profile: Profile, level: Level, seed: int | None = None, teach: bool = False) -> Session:
    """A new session, with its seed chosen. In a game that deals afresh each time, a given `seed` makes it
    unranked.
    """
    started = profile.now()
    fresh = mode_of(level).fresh_seeds
    if level.origin == mode_of(level).daily:
        todays = seed_of(day_of(started))
        # Yesterday's bed, if it was still growing at midnight, must not count for today.
        usual = todays if fresh else level.random_seed
        ranked = seed is None and usual == todays
    elif past := past_day(level.origin, level.catalog):
        usual, ranked = seed_of(past[1]), seed is None
    else:
        # A lesson is written for the level's own deal.
        untaught = teach and lesson_of(level) and not profile.has_seen(lesson_key(level))
        usual = secrets.randbits(32) if fresh and not untaught else level.random_seed
        ranked = is_open(profile, level) and (seed is None or not fresh)
    return Session.start(level, usual if seed is None else seed, started, ranked)


def is_open(profile: Profile, level: Level) -> bool:
    """Whether the level is unlocked. A game of a locked one earns nothing."""
    return trail_of(key := level_key(level), level, profile, level.catalog).unlocked(key)


def another_deal(level: Level) -> int:
    """A random seed from which an opening can be dealt, or the level's own seed if none is found."""
    for _ in range(_DEALS_TRIED):
        with suppress(LevelError):
            Game(level, seed := secrets.randbits(32))
            return seed
    return level.random_seed


def chosen_deal(session: Session) -> int | None:
    """The seed that a restart must keep, if the level would not give it again by itself."""
    level, seed = session.game.level, session.saved.setup.seed
    return None if mode_of(level).fresh_seeds or seed == level.random_seed else seed


def is_fair(session: Session) -> bool:
    """Whether the game may still set a record: it is ranked, and nothing such as undo has marked it as assisted."""
    return session.saved.ranked and not session.saved.assisted


def plays_daily(session: Session) -> bool:
    return session.saved.level == mode_of(session.game.level).daily


def best_to_beat(profile: Profile, session: Session) -> int | None:
    """The score that this game is up against: the day's best for a daily, and otherwise the level's."""
    mode, saved = mode_of(session.game.level), session.saved
    if not mode.keeps_best:
        return None
    if plays_daily(session):
        bests = DailyBests(profile, session.game.level.catalog, saved.level, saved.id)
        best = bests.get(day_of(saved.started))
        return best.score if best else None
    return profile.record(saved.level, wins_only=not mode.for_score).score


def hints_assist(profile: Profile, session: Session) -> bool:
    """Whether taking a hint marks the game as assisted. It does when a daily result or a best score is at stake."""
    for_a_record = mode_of(session.game.level).for_score or plays_daily(session)
    return session.saved.ranked and (for_a_record or best_to_beat(profile, session) is not None)


def is_past_daily(profile: Profile, session: Session) -> bool:
    return plays_daily(session) and day_of(session.saved.started) != today(profile)


def rival_of(profile: Profile, session: Session) -> InProgress | None:
    """The saved game that a new one would replace. Each day's daily is a game of its own."""
    saved = session.saved
    if plays_daily(session):
        return saved_on(profile, saved.level, day_of(saved.started))
    return profile.saved_game(saved.level)


def give_up(profile: Profile, game: str, mode: FullMode, catalog: Catalog) -> None:
    """Abandon the saved game with this id. A run for score is recorded as it stands, or kept if it cannot be
    read.
    """
    if not mode.for_score:
        profile.discard(game)
        return
    with suppress(FileError, LevelError):
        profile.finish(profile.resume(game, catalog))
