"""A whole story on one page, for its author to check while editing: the tokens, the schedule and every line."""

from collections.abc import Iterator
from dataclasses import replace

from greenhouse.art.lettering import width_of
from greenhouse.art.pieces import sample_picture
from greenhouse.ecs import World
from greenhouse.language.words import level_words, words
from greenhouse.model import Level
from greenhouse.modes.pills.components import Dose, Story
from greenhouse.modes.pills.keys import ENDINGS
from greenhouse.modes.pills.story import story_line, time_name, token_title
from greenhouse.ui import theme
from greenhouse.ui.widgets import Column, Divider, Figure, Label, Panel, Widget
from greenhouse.ui.widgets.tiles import Tiles

_GROUPS = (
    ("how_to_play", "tip", "small_print"),
    ("time", "required", "moves", "score", "taken", "reshuffled"),
    ("danger", "danger_at_floor", "preview", "preview_risk"),
    ("card", "card_ok", "prescribed", "over", "day"),
)
_KEY = replace(theme.SMALL, size=14)


def tokens(level: Level) -> Widget:
    tiles = (_token(level, name, 60, theme.STRONG) for name in level.colours)
    return Tiles(*tiles, least=_room_for_names(level, theme.STRONG, 88), gap=8)


def _room_for_names(level: Level, style: theme.Style, least: int) -> float:
    """The width of a tile in which no word of a token's name has to be broken."""
    parts = (part for name in level.colours for part in token_title(level, name).split())
    return max(least, *(width_of(part, style.face, round(style.size)) + 8 for part in parts))


def schedule(world: World) -> list[Widget | None]:
    cards: dict[tuple[object, ...], list[Dose]] = {}
    for dose in world[Story].doses:
        cards.setdefault((dose.time, dose.tokens, dose.message), []).append(dose)
    return [
        *_heading("proof.schedule"),
        Tiles(*(_card(world, doses) for doses in cards.values()), least=270, gap=8),
    ]


def wording(world: World) -> list[Widget | None]:
    """Every line of the story, each under the key that it has in the file."""
    story = world[Story]
    lines = {"tip": level_words(world[Level].tip, world[Level].origin)} | {
        key: story_line(world, line, **_figures(story, key)) for key, line in story.text.items()
    }

    def group(*keys: str) -> Widget:
        return Panel(Column(*_entries(lines, keys), gap=8), 14, theme.WELL)

    endings = (group(ending, f"{ending}_why") for ending in ENDINGS)
    return [
        *_heading("proof.words"),
        Tiles(*(group(*keys) for keys in _GROUPS), least=215, gap=8),
        *_heading("proof.endings"),
        Tiles(*endings, least=215, gap=8),
    ]


def _figures(story: Story, key: str) -> dict[str, object]:
    """Typical numbers to fill a line's placeholders with, since at the opening they are all 0."""
    if key.startswith("preview"):
        return {"prescribed": 3, "over": 0, "score": f"+{3 * story.reward}", "risk": "40%", "average": 1.5}
    if key in ("danger", *(f"{ending}_why" for ending in ENDINGS)):
        taken = 3 * len(story.steps)
        limit = story.limit(taken)
        lost = key.startswith(("overdose", "no_benefit"))
        over = limit if key.startswith("overdose") else limit // 4
        return {
            "prescribed": taken,
            "over": over,
            "limit": limit,
            "score": story.reward * (-4 if lost else 30),
        }
    return {}


def _heading(key: str) -> list[Widget]:
    return [Divider(), Label(words(key), theme.HEADING)]


def _entries(lines: dict[str, str], keys: tuple[str, ...]) -> Iterator[Widget]:
    for key in filter(lines.get, keys):
        yield Column(Label(key, _KEY, align=0), Label(lines[key], align=0), gap=0)


def _token(level: Level, name: str, size: int, style: theme.Style) -> Widget:
    picture = sample_picture(level.catalog[name], level.catalog)
    return Column(Figure(picture, size), Label(token_title(level, name), style), gap=2)


def _card(world: World, doses: list[Dose]) -> Widget:
    """One card for all the days that share this dose, worded as on the first of them."""
    level, first = world[Level], doses[0]
    time, days = time_name(level, first.time), ", ".join(str(dose.day) for dose in doses)
    required = token_title(level, first.tokens[0])
    message = story_line(world, first.message, day=first.day, time=time, required=required)
    return Panel(
        Column(
            Label(words("proof.days" if doses[1:] else "proof.day", days=days, time=time), theme.STRONG),
            Tiles(
                *(_token(level, name, 44, theme.SMALL) for name in first.tokens),
                least=_room_for_names(level, theme.SMALL, 72),
                gap=4,
            ),
            Label(message, theme.FLAVOUR) if message else None,
            gap=6,
        ),
        14,
        theme.WELL,
    )
