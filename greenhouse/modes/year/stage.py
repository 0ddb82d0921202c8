"""What a harvest, and a new month, look and sound like."""

from greenhouse.components.stage import Burst, Speck
from greenhouse.components.stage_resources import Expected, Headline, Scene
from greenhouse.ecs import Stage, World
from greenhouse.effects.callouts import banner
from greenhouse.effects.lights import GOLD
from greenhouse.effects.sparks import scatter
from greenhouse.effects.staging import hold, play
from greenhouse.language.words import words
from greenhouse.model import Level
from greenhouse.modes.year.seasons import month_name, weather_line
from greenhouse.modes.year.state import MONTHS, Harvested, MonthBegan, Year, weather_in
from greenhouse.sound.effects import FLOWERING, PAGE, SPREAD


def months(stage: Stage) -> None:
    world = stage[Scene].world
    level = world[Level]
    for event in stage[Scene].events:
        match event:
            case Harvested(month):
                banner(stage, *_harvested(month), 1.8)
                play(stage, FLOWERING, rumble=0.3)
                for col in range(0, level.cols, 2):
                    scatter(stage, col + 1, 0.3, Burst(GOLD, 9, Speck.PETAL, speed=5, size=0.4, life=1.2))
                hold(stage, 0.6)
            case MonthBegan(month) if weather_in(world[Year], month):
                banner(stage, *_month_began(world, month), 2.4)
                play(stage, SPREAD, rumble=0.2)
            case MonthBegan(month):
                banner(stage, *_month_began(world, month), 1.8)
                play(stage, PAGE)


def _harvested(month: int) -> Headline:
    return Headline(words("year.harvested", month=month_name(month)), GOLD, 1)


def _month_began(world: World, month: int) -> Headline:
    if weather := weather_in(world[Year], month):
        return Headline(weather_line(world[Level].catalog.grafts[weather], month), "#c5d5ee", 0.6)
    return Headline(month_name(month), "#cfe6b0", 0.6)


def expect_months(stage: Stage) -> None:
    """Have the banners for this month's harvest and the next month painted in advance."""
    world, headlines = stage[Scene].world, stage[Expected].headlines
    headlines.add(_harvested(month := world[Year].month))
    if month < MONTHS:
        headlines.add(_month_began(world, month + 1))


STAGE_SYSTEMS = {"react": [months], "expect": [expect_months]}
