"""Each kind of piece, measured in a cell of 40 pixels, as ordinary and colour-blind eyes see it."""

from dataclasses import replace
from itertools import combinations
from pathlib import Path
from runpy import run_path

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from greenhouse import catalog_with
from greenhouse.art.pictures import Dress
from greenhouse.art.pieces import effect_picture, piece_picture
from greenhouse.components.events import Shown
from greenhouse.components.traits import Hides, Solid
from greenhouse.levels.tokens import read_token
from greenhouse.modding import Mod, Swapped
from greenhouse.pieces.moth import flutter
from greenhouse.testing import Bench
from tests.vision import EYES, lab

MODS = Path(__file__).parents[2] / "data/mods"
FROST, TOADSTOOL = (run_path(str(MODS / f"{name}.py"))[name.upper()] for name in ("frost", "toadstool"))
RIME = replace(FROST, name="rime", glyph="I", coloured=True)
CATALOG = catalog_with(Mod(name="covers", version="1", api=1, pieces=(FROST, TOADSTOOL, RIME))).for_mode(
    "garden"
)
GEMS = "racvjp"
PLAIN, CONTRAST = Dress(), Dress(contrast=True)
X, Y = np.meshgrid(*[(np.arange(50) - 24.5) / 20] * 2)
"""Where each pixel is, as a pen sees it."""
IN_CELL = (abs(X) < 1) & (abs(Y) < 1)
in_each_dress = pytest.mark.parametrize("dress", [PLAIN, CONTRAST], ids=["plain", "high contrast"])
to_each_eye = pytest.mark.parametrize("eye", EYES)


def picture_of(layer, token):
    return piece_picture(read_token(token, layer, CATALOG, {}), CATALOG)


def stacked(pictures, dress=PLAIN):
    image = Image.new("RGBA", (50, 50), "#10262c")
    for picture in pictures:
        image.alpha_composite(picture.image(40, dress).convert("RGBA"))
    return np.asarray(image)[..., :3] / 255


def cell(dress=PLAIN, **tokens):
    """From the bottom layer up."""
    return stacked([picture_of(*entry) for entry in tokens.items()], dress)


def body(picture, dress=PLAIN):
    return np.asarray(picture.image(40, dress))[..., 3] > 230


def apart(one, other, eye):
    return np.linalg.norm(lab(one, eye) - lab(other, eye), axis=-1)


def lightness(pixels, eye="greyscale"):
    return lab(pixels, eye)[..., 0]


def hue(pixels):
    return np.asarray(Image.fromarray((pixels * 255).astype(np.uint8)).convert("HSV"))[..., 0] * (360 / 255)


def colourfulness(pixels):
    return np.ptp(pixels, axis=-1)


@pytest.mark.parametrize("layers", "12")
def test_moss_fills_its_cell(layers):
    assert body(picture_of("ground", layers))[IN_CELL].mean() > 0.88


@to_each_eye
@in_each_dress
@pytest.mark.parametrize("gem", GEMS)
def test_round_any_gem_each_layer_of_moss_is_a_step_lighter(gem, dress, eye):
    around = IN_CELL & ~body(picture_of("pieces", gem), dress)
    bare, thin, thick = (
        np.median(lightness(cell(dress, **ground, pieces=gem), eye)[around])
        for ground in ({}, {"ground": "1"}, {"ground": "2"})
    )
    assert thin - bare > 15 and thick - thin > 22


def test_one_layer_of_moss_is_smooth_and_two_are_lumpy():
    thin, thick = (lightness(cell(ground=layers))[8:-8, 8:-8].std() for layers in "12")
    assert thick > 1.5 * thin


@pytest.mark.parametrize("layers", "12")
def test_jade_shares_no_hue_with_moss_and_in_high_contrast_moss_has_hardly_any(layers):
    jade = np.median(hue(cell(pieces="j"))[body(picture_of("pieces", "j"))])
    assert jade - np.median(hue(cell(ground=layers))[IN_CELL]) > 55
    assert np.median(colourfulness(cell(CONTRAST, ground=layers))[IN_CELL]) < 0.08


@to_each_eye
@pytest.mark.parametrize("layers", "12")
@pytest.mark.parametrize("gem", GEMS)
def test_every_gem_has_a_clear_edge_against_moss_nearly_all_round(gem, layers, eye):
    inside = np.pad(body(picture_of("pieces", gem)), 1)
    windows = sliding_window_view(inside, (3, 3))
    rim = windows.any(axis=(2, 3)) & ~windows.all(axis=(2, 3))
    near = sliding_window_view(np.pad(lightness(cell(ground=layers, pieces=gem), eye), 2, "edge"), (5, 5))
    assert (np.ptp(near, axis=(2, 3))[rim] > 25).mean() > 0.85


@to_each_eye
@in_each_dress
@pytest.mark.parametrize("gem", GEMS)
def test_a_beam_of_any_colour_shows_which_way_it_points(gem, dress, eye):
    assert (apart(cell(dress, pieces=f"{gem}-"), cell(dress, pieces=f"{gem}|"), eye) > 30).sum() > 400


@pytest.mark.parametrize("way", "-|")
@pytest.mark.parametrize("gem", GEMS)
def test_a_beam_leaves_much_of_its_gem_as_it_was(gem, way):
    same = abs(cell(pieces=gem + way) - cell(pieces=gem)).max(axis=-1) < 0.2
    assert same[body(picture_of("pieces", gem))].mean() > 0.4


@to_each_eye
@in_each_dress
@pytest.mark.parametrize("gem", GEMS)
def test_a_gate_is_plain_to_see_round_a_gem(gem, dress, eye):
    for gate in "i1", "o1":
        assert (apart(cell(dress, pieces=gem, gates=gate), cell(dress, pieces=gem), eye) > 20).sum() > 260


@pytest.mark.parametrize("number", range(1, 9))
def test_the_way_in_is_dark_and_low_and_the_way_out_bright_and_high(number):
    def look(gate):
        stone = body(picture_of("gates", gate))
        return Y[stone].mean(), lightness(cell(gates=gate))[stone].mean(), stone.sum()

    (low, dark, size), (high, bright, _) = look(f"i{number}"), look(f"o{number}")
    assert low > 0.6 > -0.6 > high and bright - dark > 10 and size > 400


@to_each_eye
@pytest.mark.parametrize("way", "io")
def test_no_two_of_eight_pairs_of_gates_look_alike(way, eye):
    gates = [cell(pieces="p", gates=f"{way}{number}") for number in range(1, 9)]
    assert min((apart(*pair, eye) > 20).sum() for pair in combinations(gates, 2)) >= 12


def test_a_moonflower_is_a_narrow_bud_until_a_moth_opens_it_wide():
    def width_of_petals(pixels):
        return (lightness(pixels)[:28] > 70).any(axis=0).sum()

    assert 6 < width_of_petals(cell(blockers="O")) < 14
    bench = Bench("r _", moths="m .", blockers=". O")
    bench.world.emit(Swapped((0, 1), (0, 0)))
    (opened,) = (event for event in bench.run(flutter) if isinstance(event, Shown))
    assert opened.cell == (0, 1)
    assert width_of_petals(stacked([effect_picture(opened.effect.paint, CATALOG)])) > 36


@pytest.mark.parametrize("gem", GEMS)
def test_a_moth_leaves_most_of_its_gem_in_view_and_is_seen_itself(gem):
    changed = abs(cell(pieces=gem, moths="m") - cell(pieces=gem)).max(axis=-1) > 0.15
    assert changed[body(picture_of("pieces", gem))].mean() < 0.25 and changed.sum() > 400


COVERS = [
    *(
        (piece.layer, piece.name)
        for piece in CATALOG.pieces
        if CATALOG.depths[piece.layer] > CATALOG.depths["pieces"] and piece.glyph and not piece.coloured
        if Hides not in piece.make() and Solid not in piece.make()
    ),
    ("gates", "o16"),
    ("blockers", "B3"),
    ("blockers", "aI"),
]


@pytest.mark.parametrize(("layer", "token"), COVERS)
def test_in_high_contrast_nothing_covers_an_initial(layer, token):
    disc = np.hypot(X, Y - 0.04) < 0.3
    covered = cell(CONTRAST, pieces="j", **{layer: token})
    assert abs(covered - cell(CONTRAST, pieces="j"))[disc].max() < 0.05


def test_in_high_contrast_mist_still_hides():
    assert np.asarray(picture_of("blockers", "M").image(40, CONTRAST))[25, 25, 3] > 240
