import gc
import re
import weakref

import esper
import numpy as np
import pytest

from greenhouse import Swap, hint
from greenhouse.app.profiling.pages import cut_to, system_names
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pictures import RING, Dress
from greenhouse.catalog import BUILT_IN
from greenhouse.components.effects import as_effect
from greenhouse.components.events import Fired
from greenhouse.components.stage import (
    Banner,
    Burst,
    Ceiling,
    Lasting,
    Lifetime,
    Mirrors,
    Plays,
    Sprite,
    Transform,
    Tween,
)
from greenhouse.components.stage_resources import Expected
from greenhouse.ecs.entities import Entities
from greenhouse.effects.callouts import banner
from greenhouse.effects.flourishes import EFFECTS
from greenhouse.effects.refusal import refuse
from greenhouse.play.frame import FRAME, running_order
from greenhouse.play.live_board import LiveBoard
from greenhouse.testing import Bench
from greenhouse.testing.stage import NoDevice
from greenhouse.ui import theme
from greenhouse.ui.presenters import presenter_of
from tools.driver import Driver, Proofreader
from tools.samples import recorded_wins

INPUT, RENDER = ["take_move"], ["widgets", "render", "batches"]
REACT = [
    "timing",
    "mirror",
    "tempo",
    "spare_moves",
    "wind_up",
    "impact",
    "motion",
    "blasts",
    "effects",
    "audio",
]
REACT += ["last_moves", "blooming"]
TIME = ["pace", "tween", "particles", "lifetimes", "flourishes", "bursts", "reskins", "playback", "sweep"]


def settled(game):
    board = LiveBoard(game, {})
    board.hurry()
    return board


def part_at(board, cell, kind):
    rows = board.stage.query(Mirrors, kind)
    return next(part for shown, part in rows if (shown.cell, shown.bundle.layer) == (cell, "pieces"))


def opened(driver, level, seed=1):
    play = driver.play(level, seed)
    if driver.top is not play:
        driver.keys("enter")
    return play


def frames_of_a_move(driver, level):
    """The systems that each real frame ran, by the profiler. One that was cut between beats counts as several."""
    play = opened(driver, level)
    driver.keys("f3")
    play.controller.queue(hint(play.game))
    frames, canvas = [], Proofreader()
    while not frames or play.board.moving or play.hints.busy:
        driver.shell.update(1 / 20)
        driver.shell.draw(canvas)
        names = " ".join(span.name for span in driver.services.profiler.frame.systems)
        frames += [part.split() for part in re.split(r"(?<=sweep) (?=.*pace)", names)]
        play.hints.ask()
        if driver.top is not play:
            break
    driver.shell.close()
    return play, frames


def test_a_frame_takes_input_runs_one_beat_and_then_waits_for_the_stage():
    _, frames = frames_of_a_move(Driver(), "garden/12")
    assert frames[0] == [*INPUT, "swap", "boost", "pair_specials", *REACT, *TIME]
    assert frames[1] == frames[2] == [*TIME, *RENDER]
    assert [frame[: frame.index("timing")] for frame in frames if "timing" in frame][1:3] == [
        ["match", "form_specials", "fire_specials", "damage", "swarm", "score", "objective"],
        ["gravity", "chime", "enter_seed", "refill", "deliver", "score", "objective"],
    ]


@pytest.mark.parametrize("level", ["garden/12", "weave/endless", "pills/week"])
def test_real_frames_run_the_table_all_of_it_and_nothing_else(level):
    play, frames = frames_of_a_move(Driver(), level)
    rules = {system.__name__ for beat in play.game.schedule.beats.values() for system in beat}
    table = [name for name in system_names(play.board) if name not in {*rules, "scenery"}]
    shown = [[name for name in frame if name not in rules] for frame in frames]
    assert all(frame == [name for name in table if name in frame] for frame in shown)
    assert {name for frame in shown for name in frame} == set(table)
    assert all(frame.index(rule) < frame.index("timing") for frame in frames for rule in rules & set(frame))


@pytest.mark.parametrize("level", ["garden/48", "weave/endless", "pills/week"])
def test_the_hud_lists_the_table(level):
    driver = Driver()
    play = opened(driver, level)
    driver.keys("f3")
    driver.run(0.4)
    lines = driver.lines()
    driver.shell.close()
    texts = [text for text, _ in lines]
    figures_then_names = texts[texts.index("each system in order, median ms") + 1 :]
    listed = figures_then_names[len(figures_then_names) // 2 :]
    assert listed == [
        cut_to(getattr(step, "__name__", step), 14) for step in running_order(play.game, play.board.own)
    ]
    assert all(rect.bottom <= 800 for _, rect in lines)


def test_each_games_own_systems_belong_to_a_phase():
    for mode in BUILT_IN.modes.values():
        assert presenter_of(mode).stage_systems.keys() <= {phase.name for phase in FRAME}


def test_a_swap_is_tweened_and_new_gems_come_in_from_above():
    board = settled(Bench("r r a r / . . . .").game)
    moving = part_at(board, (0, 3), Transform)
    board.game.submit(Swap((0, 3), (0, 2)))
    board.update(0.08)
    assert 2.5 < moving.x < 3.5
    while board.scene.last_beat != "fall":
        board.update(0.01)
    assert part_at(board, (0, 0), Transform).y < 0 == part_at(board, (0, 0), Ceiling).cell[0]
    board.hurry()
    assert board.mismatches() == []


def test_a_refused_swap_goes_most_of_the_way_and_springs_back():
    board = settled(Bench("r a").game)
    refuse(board.stage, Swap((0, 0), (0, 1)))
    places = [(board.update(0.005), part_at(board, (0, 0), Transform).x)[1] for _ in range(100)]
    assert (max(places), places[-1]) == pytest.approx((1.1, 0.5), abs=0.01)


def test_the_validation_notices_a_stray_sprite():
    board = settled(Bench("r a").game)
    part_at(board, (0, 1), Transform).x += 1
    assert board.mismatches() == ["the sprite at (0, 1) is out of place"]


def test_each_special_and_pairing_has_an_effect_of_its_own():
    effects = []
    for pair in ("r- a", "r* a", "@ a", "r- a|", "r- a*", "r* a*", "@ a-", "@ @", "rf a"):
        board = settled(Bench(f". . . . / a {pair} . / . . . .").game)
        board.game.submit(Swap((1, 1), (1, 2)))
        canvas, fired = Canvas(NoDevice()), []
        while not board.settled:
            board.update(0.1)
            board.draw(canvas)
            fired += [
                as_effect(event.effect).like for event in board.scene.events if isinstance(event, Fired)
            ]
        effects.append(fired[0])
        board.hurry()
        assert board.mismatches() == []
    assert sorted([*effects, "twinkle"]) == sorted(EFFECTS)


def test_a_full_atlas_is_emptied_and_drawing_goes_on():
    class Small(NoDevice):
        def upload(self, image):
            return None if self.textures == 3 else super().upload(image)

        def draw(self, sprites, clip):
            assert np.all(sprites[:, -1] <= self.textures)

    canvas = Canvas(Small())
    board = settled(Bench("r a c v j p").game)
    board.clock.calm = True
    board.draw(canvas)
    canvas.flush()
    assert canvas.sprites_drawn == 6


def test_what_is_remembered_is_drawn_again_from_a_new_atlas():
    class Watching(NoDevice):
        def draw(self, sprites, clip):
            self.drawn = sprites.tolist()

    def draw(canvas):
        canvas.begin()
        canvas.box(Rect(0, 0, 90, 40), theme.BUTTON, 8)
        canvas.figures("1,001", 45, 20, "bold", 19, theme.INK)
        canvas.flush()
        return device.drawn

    canvas = Canvas(device := Watching())
    first, textures = draw(canvas), device.textures
    assert (draw(canvas), device.textures) == (first, textures)
    canvas.wear(Dress(contrast=True))
    assert (draw(canvas), device.textures) == (first, textures)


@pytest.mark.parametrize(("use", "emptied"), [(0.2, False), (0.6, True)])
def test_a_crowded_atlas_is_emptied_as_a_game_opens_and_not_after(use, emptied):
    driver, mark = Driver(), (RING, 7)
    driver.paper.atlas_use = use
    driver.canvas.texture(*mark)
    opened(driver, "garden/01")
    driver.draw()
    assert driver.canvas.has(*mark) != emptied
    driver.canvas.texture(*mark)
    driver.draw()
    assert driver.canvas.has(*mark)
    driver.shell.close()


def test_a_banner_that_is_replaced_leaves_nothing_waiting():
    board = settled(Bench("r a c").game)
    board.view.callout_room = 400, 60
    banner(board.stage, "Until further notice", "#ffffff", seconds=60)
    banner(board.stage, "Notice", "#ffffff", seconds=1)
    assert board.moving
    board.update(1.1)
    assert not board.moving


def test_banners_and_flowers_are_painted_while_the_player_thinks():
    driver = Driver()
    play, (*opening, winning) = opened(driver, "garden/12", seed=None), recorded_wins()["garden/12"][1]
    for move in opening:
        play.controller.play(move)
    play.board.refresh()
    driver.settle()
    painted = []
    for _ in range(40):
        driver.draw()
        painted.append(driver.paper.textures)
    assert max(np.diff(painted[3:])) == 1 and painted[-1] == painted[-5] > painted[3]
    play.gesture.offer(winning)
    shown = set()
    while not play.board.settled:
        play.board.update(0.1)
        sprites = [sprite for tag in (Banner, Lasting) for _, sprite in play.board.stage.query(tag, Sprite)]
        shown |= {(sprite.picture, sprite.size * play.board.view.cell) for sprite in sprites}
    driver.shell.close()
    assert len(shown) > 8 and all(driver.canvas.has(*sprite) for sprite in shown)


def test_no_banner_is_painted_ahead_in_a_language_that_has_been_left():
    driver = Driver()
    stage = opened(driver, "garden/12").board.stage
    assert stage[Expected].headlines
    driver.services.change_settings(language="de")
    driver.draw()
    driver.shell.close()
    assert not (stage[Expected].headlines or stage[Expected].pictures)


def test_no_component_holds_a_closure_or_a_world_and_a_dropped_board_is_freed():
    board, seen = settled(Bench(". . . . / r r a r* / . . . .").game), set()
    board.game.submit(Swap((1, 3), (1, 2)))
    for _ in range(20):
        board.update(0.03)
        with board.stage:
            parts = [part for entity in esper.get_entities() for part in esper.components_for_entity(entity)]
        seen |= {type(part) for part in parts}
        held = [value for part in parts for value in gc.get_referents(part) if not isinstance(value, type)]
        assert not [value for value in held if callable(value) or isinstance(value, Entities | Transform)]
    assert {Tween, Lifetime, Burst, Mirrors, Plays} <= seen and board.moving
    stage = weakref.ref(board.stage)
    del board
    gc.collect()
    assert stage() is None
