"""Checking whether a hand-written level can be won, by having the hint bot play it."""

from collections import Counter
from collections.abc import Mapping
from time import monotonic

from greenhouse.bots.players import play_out, players_of
from greenhouse.ecs.schedule import RunawayTurnError
from greenhouse.game import Engine
from greenhouse.levels.mistakes import with_lines
from greenhouse.model import Level, LevelError, Problem, mode_of

GAMES, FEWEST_GAMES = 30, 10
MOST_SECONDS = 5


def remedy(level: Level, losses: Mapping[str, int]) -> Problem | None:
    """The game's advice for the commonest reason for losing, on the line of the key to change."""
    found = mode_of(level).remedies.get(max(losses, key=losses.__getitem__, default=""))
    return with_lines([Problem(found.key, found.reason, warning=True)], level.source)[0] if found else None


def unwinnable(level: Level) -> tuple[Problem, ...]:
    """A warning if the bot loses every game. Its first win ends the search, so a fair level takes a game or two."""
    if not mode_of(level).remedies:
        return ()
    losses: Counter[str] = Counter()
    deadline = monotonic() + MOST_SECONDS
    for seed in range(1, GAMES + 1):
        try:
            game = Engine(level, seed)
            in_time = all(monotonic() < deadline for _ in play_out(game, players_of(level)["hint"], seed))
        except (LevelError, RunawayTurnError):
            break
        if game.outcome == "won":
            return ()
        if not in_time:
            break
        losses[game.status().get("reason", "")] += 1
    if losses.total() < FEWEST_GAMES or not (found := remedy(level, losses)):
        return ()
    verdict = f"As it is, this is all but unwinnable: the careful bot lost all {losses.total()} of its games"
    return (Problem(found.key, f"{found.reason}. {verdict}", warning=True, line=found.line),)
