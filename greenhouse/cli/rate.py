"""`greenhouse rate`: have bots play levels, and print their figures as a table or as JSON."""

import json
import sys
from contextlib import closing
from itertools import islice
from pathlib import Path

import msgspec
from rich.console import Console
from rich.table import Table
from rich.text import Text

from greenhouse.bots.players import players_of
from greenhouse.cli.console import fail, say, warn
from greenhouse.cli.levels import level_names_or_exit, level_or_exit
from greenhouse.cli.plot import plot
from greenhouse.cli.progress_bar import progress_bar
from greenhouse.files.table import suggestion
from greenhouse.files.text import printable
from greenhouse.language.words import all_words
from greenhouse.model import Catalog, FullMode, LevelError, mode_of
from greenhouse.progress.proofs import note_win
from greenhouse.workshop.rating import ENDLESS_CASCADE, Job, Played, jobs, play_all
from greenhouse.workshop.report import BotFigures, Range, Report, report

_BARS = " ▁▂▃▄▅▆▇█"
_PLAIN_BARS = " ..::||##"
CURVE_WIDTH = 40


def rate_levels(
    catalog: Catalog, names: list[str], games: int, bots: list[str], as_json: bool, picture: Path | None
) -> None:
    if picture and (
        picture.suffix.lower() not in (".png", ".jpg", ".jpeg", ".webp") or not picture.parent.is_dir()
    ):
        fail(f"{picture} must be a .png, .jpg or .webp file in a folder that exists")
    runs = [level_names_or_exit(catalog, name) for name in names]
    names = [name for run in runs for name in run]
    levels = [level_or_exit(catalog, name) for name in names]
    plan = [
        (level, list(dict.fromkeys(bots or mode_of(level).players or players_of(level)))) for level in levels
    ]
    for level, chosen in plan:
        for bot in chosen:
            if bot not in players_of(level):
                fail(f'no bot "{bot}" plays {level.origin}; {suggestion(bot, players_of(level))}')
    results = iter(
        _play([job for level, chosen in plan for bot in chosen for job in jobs(level, bot, games)])
    )
    reports = [
        report(name, level, {bot: [game for game in islice(results, games) if game] for bot in chosen})
        for name, (level, chosen) in zip(names, plan, strict=True)
    ]
    for rated, level in zip(reports, levels, strict=True):
        if any(bot.win_rate for bot in rated.bots.values()):
            note_win(level, "bot")
        if endless := sum(bot.losses.get(ENDLESS_CASCADE, 0) for bot in rated.bots.values()):
            warn(
                f"{rated.level}: a cascade that never ends cut short {endless} of the games, which count as lost"
            )
    if as_json:
        print(json.dumps(msgspec.to_builtins(reports), indent=2))
    else:
        for rated, level in zip(reports, levels, strict=True):
            _print(rated, mode_of(level))
        in_order = iter(reports)
        for run in runs:
            _print_curve(list(islice(in_order, len(run))))
        say("These are bots' figures, not players'.")
    if picture:
        try:
            plot(reports).save(picture)
        except OSError as error:
            fail(f"{picture} could not be written: {error.strerror}")


def _play(work: list[Job]) -> list[Played | None]:
    try:
        with progress_bar() as progress, closing(play_all(work)) as played:
            return list(progress.track(played, len(work), description="Bots playing"))
    except LevelError as error:
        fail(str(error))


def _print(rated: Report, mode: FullMode) -> None:
    rows = [_columns(bot, figures, mode) for bot, figures in rated.bots.items()]
    say(
        f'{rated.level}, "{rated.name}": {max((bot.games for bot in rated.bots.values()), default=0)} games a bot'
    )
    table = Table(*(rows[0] if rows else ()), box=None)
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row.values()))
    Console(width=None if sys.stdout.isatty() else 200).print(table)
    if advice := rated.advice:
        stars = f", stars = {list(advice.stars)}" if advice.stars else ""
        say(f"Difficulty: {advice.difficulty}. Suggested: moves = {advice.moves}{stars}")
    say("")


def _print_curve(pack: list[Report]) -> None:
    """A bar for each level of a pack. The longer it is, the harder the level."""
    if not pack[1:]:
        return
    block = "█" if _has_blocks() else "#"
    say("Difficulty curve, by the share of games lost:")
    for number, rated in enumerate(pack, 1):
        if rates := {name: figures.win_rate for name, figures in rated.bots.items()}:
            bot = "hint" if "hint" in rates else max(rates, key=rates.__getitem__)
            lost = 1 - rates[bot]
            bar = (block * round(CURVE_WIDTH * lost)).ljust(CURVE_WIDTH, ".")
            say(f"{number:3} {bar} {lost:4.0%}  {bot}  {rated.name}")
    say("")


def _has_blocks() -> bool:
    return "utf" in (sys.stdout.encoding or "").lower()


def _columns(bot: str, figures: BotFigures, mode: FullMode) -> dict[str, str]:
    bars = _BARS if _has_blocks() else _PLAIN_BARS
    scores = {
        "score (least, median, most)": _three(figures.score),
        "spread": "".join(bars[-(-count * 8 // max(figures.histogram))] for count in figures.histogram),
    }
    if mode.for_score:
        moves = all_words().get(f"{mode.name}.moves", "moves").lower()
        rank = {"top rank": _three(figures.top_rank)} if figures.top_rank else {}
        return {"bot": bot, moves: _three(figures.moves), **scores, **rank}
    low, high = figures.interval
    return {
        "bot": bot,
        "wins (95%)": f"{figures.win_rate:4.0%} ({low * 100:.0f}-{high * 100:.0f})",
        "moves spare": "-" if figures.moves_to_spare is None else str(figures.moves_to_spare),
        **scores,
        "reshuffles": f"{figures.reshuffles:.2f}",
        "most often fails": figures.failing_goal
        or max(figures.losses, key=figures.losses.__getitem__, default="-").replace("_", " "),
    }


def _three(spread: Range) -> str:
    return f"{spread.least:,}  {spread.median:,}  {spread.most:,}"
