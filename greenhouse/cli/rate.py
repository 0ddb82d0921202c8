"""`greenhouse rate`."""

import json
from itertools import islice
from statistics import median
from typing import Any

from greenhouse.bots.players import PLAYERS, USUAL
from greenhouse.bots.rating import Played, jobs, play_all
from greenhouse.cli.console import fail, say
from greenhouse.cli.levels import level_or_exit
from greenhouse.files.table import suggestion


def rate_levels(names: list[str], games: int, bots: list[str], as_json: bool) -> None:
    levels = [level_or_exit(name) for name in names]
    plan = [(level, list(dict.fromkeys(bots or USUAL[level.mode]))) for level in levels]
    for level, chosen in plan:
        for bot in chosen:
            if bot not in PLAYERS[level.mode]:
                fail(f'no bot "{bot}" plays {level.origin}; {suggestion(bot, PLAYERS[level.mode])}')
    results = play_all([job for level, chosen in plan for bot in chosen for job in jobs(level, bot, games)])
    report = []
    for name, (_, chosen) in zip(names, plan, strict=True):
        figures = {bot: _figures([game for game in islice(results, games) if game]) for bot in chosen}
        report.append({"level": name, "bots": figures})
        if not as_json:
            for bot, row in figures.items():
                say(
                    f"{name}  {bot:7} bot wins {row['win_rate']:4.0%} of {row['games']}, "
                    f"quickest in {row['fewest_moves'] or '-'} moves, median score {row['median_score']:,}"
                )
    if as_json:
        print(json.dumps(report, indent=2))


def _figures(played: list[Played]) -> dict[str, Any]:
    wins = [game for game in played if game.won]
    return {
        "games": len(played),
        "win_rate": len(wins) / max(1, len(played)),
        "fewest_moves": min((game.moves for game in wins), default=None),
        "median_score": round(median([game.score for game in played] or [0])),
    }
