"""The garden's 48 plants."""

from functools import cache
from itertools import combinations, pairwise

import numpy as np
import pytest

from greenhouse.art.botany import grow, species
from greenhouse.art.botany.flora import flora
from greenhouse.art.brush import Paintbrush
from greenhouse.levels.library import numbered_names

GROWTHS = range(4)


def grown(name, growth, seed=0):
    brush = Paintbrush()
    grow(brush, name, growth, np.random.default_rng(seed))
    return brush


def painted(brush):
    """Premultiplied, from 0 to 1, at half the size of the smallest map's."""
    picture = brush.image(-0.62 - 1j, (38, 36), 30, fineness=4)
    return np.frombuffer(picture.tobytes(), np.uint8).reshape(36, 38, 4) / 255


@cache
def picture(name, growth, seed=0):
    return painted(grown(name, growth, seed))


def difference(one, other):
    """Their mean distance in colour and cover, over what either covers."""
    return np.abs(one - other).max(axis=2).sum() / np.maximum(one, other)[..., -1].sum()


def test_every_bed_has_a_plant_and_only_the_water_houses_are_wet():
    plants = list(species().values())
    assert len({plant.title for plant in plants}) == len(numbered_names("garden")) == 48
    assert [bed for bed, plant in enumerate(plants, 1) if plant.wet] == list(range(25, 37))


def test_every_form_and_outline_is_used():
    forms = {part.form for plant in species().values() for part in plant.parts}
    outlines = {whorl.shape for whorls in flora().forms.values() for whorl in whorls}
    assert forms - {""} == flora().forms.keys() and outlines - {""} == flora().outlines.keys()


@pytest.mark.parametrize("growth", GROWTHS)
def test_a_plant_keeps_to_its_bounds_and_its_share_of_shapes(growth):
    for seed, name in enumerate(species()):
        brush = grown(name, growth, seed)
        low, high = brush.bounds()
        assert low.real >= -0.62 and high.real <= 0.62 and low.imag >= -1 and high.imag < 0.2, name
        assert sum(len(marks.inks) for marks in brush.marks) <= 700, name


def test_more_growth_shows_more():
    for name in species():
        covers = [picture(name, growth)[..., 3].sum() for growth in GROWTHS]
        assert all(less * 1.05 < more for less, more in pairwise(covers)), name


def test_a_withered_plant_is_brown_and_light_enough_to_see():
    for name in species():
        red, green, blue, cover = picture(name, 0).sum(axis=(0, 1))
        assert red > green > blue and green / cover > 0.35 and cover > 70, name


def test_one_seed_gives_one_plant_and_another_gives_another():
    for name in species():
        assert np.array_equal(painted(grown(name, 3)), picture(name, 3)), name
        assert difference(picture(name, 3, seed=1), picture(name, 3)) > 0.02, name


def test_any_two_species_differ_in_picture_and_in_silhouette_alone():
    for names in combinations(species(), 2):
        one, other = (picture(name, 3) for name in names)
        assert difference(one, other) > 0.4, names
        assert difference(one[..., 3:], other[..., 3:]) > 0.2, names


def test_a_plant_follows_the_brush_that_it_is_given():
    brush = Paintbrush()
    grow(brush.at(10 + 20j, 4), "tulip", 3, np.random.default_rng(0))
    assert np.allclose(brush.bounds(), 10 + 20j + 4 * np.array(grown("tulip", 3).bounds()))
