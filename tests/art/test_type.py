"""The faces: their figures, kerning, fallback and fit."""

from string import ascii_letters, digits

import numpy as np
import pytest

from greenhouse.art.lettering import edged_text, plain_text, width_of

FACES = ("sans", "bold", "serif", "italic")
NOWHERE = "\U0010fffd"


def ink(text, face, size=40):
    return np.asarray(plain_text(text, face).image(size).getchannel(3))


def top_and_bottom(text, face):
    rows = np.flatnonzero((ink(text, face) > 100).any(axis=1))
    return rows[0], rows[-1] + 1


@pytest.mark.parametrize("face", FACES)
def test_capitals_are_centred_and_figures_stand_as_tall(face):
    top, bottom = top_and_bottom("H", face)
    assert (top + bottom) / 2 == pytest.approx(len(ink("H", face)) / 2, abs=1)
    for digit in digits:
        assert top_and_bottom(digit, face) == pytest.approx((top, bottom), abs=2), digit


@pytest.mark.parametrize("face", ["sans", "bold"])
def test_figures_that_count_up_are_of_equal_width(face):
    assert all(len({width_of(digit, face, size) for digit in digits}) == 1 for size in (13, 19, 30, 52))


@pytest.mark.parametrize("face", [*FACES, "mono"])
def test_no_european_letter_or_arrow_is_a_box(face):
    box = ink(NOWHERE, face, 20)
    letters = "ÄäßẞñÑ¿¡ąłőЖжЁёЙЯαλωάΩ←↑→↓×…–„“«»№♥"
    assert [letter for letter in letters if np.array_equal(ink(letter, face, 20), box)] == []
    assert ink("aλ1b", face).sum() == pytest.approx(sum(ink(c, face).sum() for c in "aλ1b"), rel=0.02)


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize("size", [16, 60])
def test_no_letter_runs_off_its_picture(face, size):
    for letter in f"{ascii_letters}ÄÑЙЩуλ(":
        for picture in (plain_text(letter, face), edged_text(letter, face)):
            alpha = np.asarray(picture.image(size).getchannel(3))
            assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 128, letter


def test_titles_are_kerned():
    assert width_of("Wa", "serif", 60) < width_of("W", "serif", 60) + width_of("a", "serif", 60) - 3
