from itertools import product

import numpy as np
import pytest
from PIL import Image

from greenhouse.art.app_icon import SIZES, app_icon
from greenhouse.art.colour import mix
from greenhouse.art.pictures import Dress
from greenhouse.art.pieces import piece_picture
from greenhouse.catalog import BUILT_IN
from greenhouse.levels.reader import shipped_balance
from greenhouse.levels.tokens import read_token
from greenhouse.ui import theme
from tests.vision import EYES, contrast, lab

CATALOG = BUILT_IN.for_mode("garden")
PIECES = [gem + special for gem in "racvjp" for special in ("", "-", "|", "*")] + ["@", "s"]
CLEARLY = 12
"""A CIE76 difference that is seen at a glance."""


def cell(dress, ground, piece, cover):
    image = Image.new("RGBA", (50, 50), "#10262c")
    for token, layer in ((ground, "ground"), (piece, "pieces"), (cover, "blockers")):
        if token:
            bundle = read_token(token, layer, CATALOG, shipped_balance())
            image.alpha_composite(piece_picture(bundle, CATALOG).image(40, dress).convert("RGBA"))
    return np.asarray(image)[..., :3] / 255


@pytest.mark.parametrize("eye", EYES)
@pytest.mark.parametrize("dress", [Dress(), Dress(contrast=True)], ids=["plain", "high contrast"])
def test_every_piece_cover_and_ground_pairing_differs_at_40_pixels(eye, dress):
    """Pairings that differ in one thing must differ clearly in at least 16 pixels."""
    grounds, covers = (None, "1", "2"), (None, "V", "B", "B2")
    pairings = [*product(grounds, PIECES, covers), *product(grounds, [None], ("M", "R1", "R2", "R3"))]
    seen = {pairing: lab(cell(dress, *pairing), eye) for pairing in pairings}
    alike = [
        (one, other)
        for number, one in enumerate(pairings)
        for other in pairings[:number]
        if sum(a != b for a, b in zip(one, other, strict=True)) == 1
        and (np.linalg.norm(seen[one] - seen[other], axis=-1) > CLEARLY).sum() < 16
    ]
    assert alike == []


@pytest.mark.parametrize("ink", [theme.INK, theme.MUTED, theme.ACCENT, theme.GOOD, theme.DANGER])
@pytest.mark.parametrize("skin", [theme.PANEL, theme.SHADE, theme.BUTTON])
def test_text_has_a_contrast_of_four_and_a_half_even_over_the_moon(ink, skin):
    assert min(contrast(ink, mix("#ffffff", fill, skin.alpha)) for fill in (skin.top, skin.bottom)) >= 4.5


def test_text_on_lit_buttons_has_that_contrast_too():
    pairs = (
        (theme.ON_ACCENT, theme.PRIMARY),
        (theme.ON_ACCENT, theme.PRIMARY_HOVER),
        (theme.INK, theme.BUTTON_HOVER),
    )
    assert min(contrast(ink, fill) for ink, skin in pairs for fill in (skin.top, skin.bottom)) >= 4.5


def test_the_icon_comes_at_every_size():
    assert [app_icon(size).size for size in SIZES] == [(size, size) for size in SIZES]
