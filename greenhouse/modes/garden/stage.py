"""Garden's own stage systems: the speed of the animation, the countdown of the last moves, and the win."""

from greenhouse.components.events import Acted, Swapped
from greenhouse.components.resources import Finale, MovesLeft, Verdict
from greenhouse.components.stage import Banner
from greenhouse.components.stage_resources import Clock, Expected, Headline, Scene
from greenhouse.ecs import Stage
from greenhouse.effects.callouts import banner
from greenhouse.effects.staging import play
from greenhouse.language.words import words
from greenhouse.model import Level
from greenhouse.modes.garden.blooming import blooming, expect_blooming
from greenhouse.modes.garden.spare_moves import expect_spare_moves, spare_moves
from greenhouse.sound.effects import FEW_LEFT, HEARTBEAT
from greenhouse.ui.presenter import FEW_MOVES

EMBER = "#ff9a62"
LAST_SWAP = 0.45
BRISK, CALMLY_BRISK = 1.15, 1.7
QUICKENING = 1.04
"""How much faster each beat of a finale is than the last. Their total length then has a limit, however many
there are.
"""


def tempo(stage: Stage) -> None:
    """The very last swap is in slow motion, and a finale goes faster and faster."""
    scene, clock = stage[Scene], stage[Clock]
    if scene.world.get(Finale):
        clock.tempo = max(CALMLY_BRISK if clock.calm else BRISK, clock.tempo * QUICKENING)
    elif not (scene.world[MovesLeft].count or clock.calm) and Swapped in map(type, scene.events):
        clock.tempo = LAST_SWAP
    else:
        clock.tempo = 1


def last_moves(stage: Stage) -> None:
    """Announce the last few moves as each turn ends. A booster spends no move, so it is not announced."""
    scene = stage[Scene]
    world, left = scene.world, scene.world[MovesLeft].count
    moved = any(map(world.turn_events, (Swapped, Acted)))
    if scene.last_beat != "judge" or world[Verdict].outcome != "playing" or not moved:
        return
    if left == 1:
        banner(stage, *_countdown(left), seconds=2.4)
        play(stage, HEARTBEAT, rumble=0.3)
    elif left <= FEW_MOVES:
        play(stage, FEW_LEFT, rise=FEW_MOVES - left)
        if not stage.count(Banner) or left == FEW_MOVES:
            banner(stage, *_countdown(left))


def _countdown(left: int) -> Headline:
    if left == 1:
        return Headline(words("last.move"), EMBER, 1)
    return Headline(words("last.moves", moves=left), EMBER, 0.15 * (FEW_MOVES + 1 - left))


def expect_ending(stage: Stage) -> None:
    """The next move may be counted down, or win the bed."""
    world = stage[Scene].world
    if 1 <= (left := world[MovesLeft].count - 1) <= FEW_MOVES:
        stage[Expected].headlines.add(_countdown(left))
    if times := world[Level].options.get("finale"):
        expect_spare_moves(stage, times)
        expect_blooming(stage)


STAGE_SYSTEMS = {"mirror": [tempo, spare_moves], "react": [last_moves, blooming], "expect": [expect_ending]}
