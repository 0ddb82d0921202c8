import inspect

import numpy as np
import pytest
from PIL import Image

from greenhouse.art.brush import Paintbrush
from greenhouse.art.scenes.painter import paint
from greenhouse.art.scenes.plan import plan_of, prop_keys
from greenhouse.art.scenes.props import PROPS
from greenhouse.art.scenes.setting import Setting
from greenhouse.art.scenes.vista import Vista
from greenhouse.files.shipped import DATA
from greenhouse.modes.garden.wings import wings
from greenhouse.ui.scenery import Scenery
from tools.repair_changes import LEAST, changed, trials

SCENES = sorted(path.stem for path in (DATA / "scenes").glob("*.toml"))
SHAPES = [(1280, 800), (800, 600), (600, 600), (600, 1300), (3440, 1440), (3840, 2160), (5120, 1440)]
each_wing = pytest.mark.parametrize("wing", wings(), ids=lambda wing: wing.scene)
pytestmark = pytest.mark.filterwarnings("error")


def props_of(scene):
    return [prop for layer in plan_of(scene).layers for prop in layer.props]


def facts_of(scene):
    named = ((prop.get("when"), prop.get("until"), *prop.get("once", ())) for prop in props_of(scene))
    return {fact for facts in named for fact in facts if fact}


@each_wing
def test_a_scene_asks_about_just_the_repairs_and_styles_that_its_wing_sells(wing):
    styles = {f"{repair.name}.{style.name}" for repair in wing.repairs for style in repair.styles[1:]}
    assert facts_of(wing.scene) == {repair.name for repair in wing.repairs} | styles


def test_the_house_asks_only_about_repairs_that_exist():
    repairs = {f"{wing.scene}/{repair.name}" for wing in wings() for repair in wing.essentials}
    assert facts_of("house") - repairs == {"morning"}


@pytest.mark.parametrize("scene", SCENES)
def test_every_prop_takes_the_keys_that_it_is_given(scene):
    for prop in props_of(scene):
        for facts in ({prop.get("when"), fact} - {None} for fact in (None, *prop.get("once", ()))):
            keys = {
                key: value for key, value in prop_keys(prop, facts).items() if key not in ("is", "at", "seed")
            }
            assert inspect.signature(PROPS[prop["is"]]).bind("a spot", **keys)


@each_wing
def test_a_restored_wing_is_plainly_another_picture(wing):
    assert changed(wing, (), facts_of(wing.scene), (160, 100)) > 0.4


def test_one_repair_is_plain_to_see_and_the_same_facts_give_the_same_picture():
    wing = wings()[3]
    kind, _, before, after = next(trials(wing))
    assert changed(wing, before, after, (160, 100)) > LEAST[kind]
    assert paint(Setting(), (60, 130)).image.tobytes() == paint(Setting(), (60, 130)).image.tobytes()


def test_the_house_lights_up_wing_by_wing():
    dark, lit = (
        np.asarray(paint(Setting("house", frozenset(facts)), (320, 200)).image.convert("L"), int)[90:112]
        for facts in ((), (f"glasshouse/{repair.name}" for repair in wings()[0].essentials))
    )
    west, east = (lit - dark)[:, 60:88].mean(), (lit - dark)[:, 232:260].mean()
    assert west > 30 and east < 5


def test_behind_a_board_nothing_is_half_as_bright_as_a_piece_can_be():
    white = Image.new("RGB", (64, 40), "white")
    assert np.asarray(Scenery().framed(white, (64, 40))).max() < 128
    assert np.asarray(Scenery(on_show=True).framed(white, (64, 40))).min() == 255


@each_wing
@pytest.mark.parametrize("size", SHAPES)
def test_the_whole_path_shows_in_any_window(wing, size):
    vista = Vista.of(size)
    pixels = [vista.pixel(point) for point in vista.fitted(plan_of(wing.scene).path)]
    assert len(pixels) == len(wing.beds) and all(
        0 < x < size[0] and size[1] / 2 < y < size[1] for x, y in pixels
    )


@pytest.mark.parametrize("size", SHAPES)
def test_what_frames_a_scene_keeps_to_the_windows_corners(size):
    vista = Vista.of(size)
    assert vista.pixel(vista.by_the_edge(0)) == pytest.approx((0, 0))
    assert vista.pixel(vista.by_the_edge(1600 + 1000j)) == pytest.approx(size)


def test_a_brush_paints_in_order_across_its_bands_and_can_cut_a_hole():
    brush = Paintbrush()
    brush.box(0, 10 + 400j, "#ff0000")
    brush.at(5 + 160j).stroke(np.array([[-5, -5 + 90j], [5, 5 + 90j]]).T, 20, "#0000ff")
    brush.discs(5 + 330j, 4, "#000000", alpha=0)
    image = brush.image(0, (12, 400), 1)
    seen = [tuple(value > 127 for value in image.getpixel((5, y))) for y in (100, 155, 165, 330)]
    red, blue = (True, False, False, True), (False, False, True, True)
    assert seen == [red, blue, blue, (False,) * 4]
