import numpy as np
import pytest

from greenhouse import catalog_with, load_level, parse_level
from greenhouse.art.pictures import PLAIN_DRESS, Dress
from greenhouse.art.pieces import piece_picture
from greenhouse.catalog import BUILT_IN
from greenhouse.levels.library import numbered_names
from greenhouse.modding import BLOCKERS, Colour, Countdown, Health, Kind, Mod, Piece
from greenhouse.ui.goal_pictures import goal_picture
from tools.samples import level_text

FIELD = " / ".join([". . . . ."] * 4)


def paint_lantern(pen, lantern):
    pen.fill(pen.circle(0, 0, 0.9), {"ruby": "#ff0000", "azure": "#0000ff"}[lantern[Colour].name])
    pen.text(str(lantern[Countdown].moves))


LANTERN = Piece(
    name="lantern",
    title="Lantern",
    layer=BLOCKERS,
    glyph="L",
    coloured=True,
    number=Countdown,
    traits=(Health(), Countdown()),
    paint=paint_lantern,
)
MODDED = catalog_with(Mod(name="lantern", version="1", api=1, pieces=(LANTERN,)))


def pictured(goal, dress=PLAIN_DRESS, catalog=BUILT_IN, keys="", **last_rows):
    layers = {name: f"{FIELD} / {row}" for name, row in {"pieces": ". . . . .", **last_rows}.items()}
    level = parse_level(level_text(keys=f"goals = [{{{goal}}}]\n{keys}", **layers), catalog=catalog)
    return np.asarray(goal_picture(level, level.goals[0]).image(40, dress)).astype(int)


def blockers(kind, row, **how):
    return pictured(f'type = "blockers", kind = "{kind}", target = "all"', blockers=row, **how)


def dandelions(row, **how):
    return pictured('type = "dandelions", target = 1', pieces=row, **how)


def as_on_the_board(bundle):
    return np.asarray(piece_picture(bundle, BUILT_IN).image(40))


@pytest.mark.parametrize("dress", [PLAIN_DRESS, Dress(contrast=True)], ids=["plain", "high contrast"])
def test_cloches_of_several_colours_are_pictured_in_none(dress):
    mixed = blockers("cloche", "rC rC aC . .", dress=dress)
    assert np.array_equal(mixed, blockers("cloche", "jC vC . . .", dress=dress))
    assert np.ptp(mixed[12:36, :, :3], axis=-1).max() < 40


def test_what_every_one_of_them_shares_is_kept():
    cloche = BUILT_IN["cloche"].make(Colour("azure"), Health(2))
    assert np.array_equal(blockers("cloche", "aC2 aC2 . . ."), as_on_the_board(cloche))


def test_blockers_of_several_strengths_are_pictured_whole_and_with_no_number():
    whole = as_on_the_board(BUILT_IN["root"].make(Health(2)))
    for row in "R1 R5 . . .", "R5 R5 . . .":
        assert np.array_equal(blockers("root", row), whole)


def test_a_dandelion_is_pictured_with_no_count_and_in_no_hurry():
    assert np.array_equal(dandelions("rd2 . . . ."), dandelions("rd18 . . . ."))
    no_colour = dandelions(".d9 . . . .")[..., 3]
    assert abs(no_colour - no_colour[::-1, ::-1]).max() < 16


def test_the_colour_of_the_first_dandelions_says_nothing_of_those_to_be_sown():
    sown = dandelions("rd9 . . . .", keys="dandelions = {every = 3, count = 9}")
    assert np.array_equal(sown, dandelions(".d9 . . . ."))
    assert not np.array_equal(sown, dandelions("rd9 . . . ."))


def test_a_mods_piece_loses_its_colour_and_count_even_if_its_painter_needs_them():
    middle = blockers("lantern", "rL3 aL4 . . .", catalog=MODDED)[15:35, 15:35]
    assert np.ptp(middle[..., :3]) <= 1 and middle[..., 3].min() == 255
    assert blockers("lantern", "rL3 rL4 . . .", catalog=MODDED)[25, 25].tolist() == [255, 0, 0, 255]


def test_no_bed_pictures_a_colour_that_its_goal_does_not_ask_for():
    for level in map(load_level, numbered_names("garden")):
        for goal in level.goals:
            if goal.subject and level.catalog[goal.subject].coloured:
                colours = {bundle.get(Colour) for _, bundle in level.starting(Kind(goal.subject))}
                middle = np.asarray(goal_picture(level, goal).image(40))[14:36, 14:36, :3]
                assert len(colours) == 1 or (np.ptp(middle, axis=-1) > 60).mean() < 0.15, level.name
