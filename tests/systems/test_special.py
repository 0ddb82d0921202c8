import pytest

from greenhouse.components.events import Fired, Formed, Swapped
from greenhouse.components.resources import Cascade
from greenhouse.systems.rules.match import match
from greenhouse.systems.rules.special import fire_specials, form_specials
from greenhouse.testing import Bench, board
from tests.support import census

FIVE_AND_CROSSING = "r r r r r / r . . . . / r . . . ."


@pytest.mark.parametrize(
    ("before", "allowed", "after"),
    [
        ("r r r", "'beam'", "r r r"),
        ("r r r r", "'beam'", "r r r- r"),
        ("r / r / r / r", "'beam'", "r / r / r| / r"),
        ("r r r r", "'burst', 'prism'", "r r r r"),
        ("r r r / . r . / . r .", "'beam', 'burst'", "r r* r / . r . / . r ."),
        ("r r r r / r . . . / r . . .", "'beam', 'burst'", "r* r r r / r . . . / r . . ."),
        (FIVE_AND_CROSSING, "'beam', 'burst', 'prism'", "@ r r r r / r . . . . / r . . . ."),
        (FIVE_AND_CROSSING, "'beam'", "r- r r r r / r . . . . / r . . . ."),
        ("r* r r| r", "'beam'", "r* r- r| r"),
        ("r* r* r* r*", "'beam'", "r* r* r* r*"),
    ],
)
def test_which_special_forms_and_where(before, allowed, after):
    bench = Bench(before, level=f"specials = [{allowed}]")
    bench.run(match, form_specials)
    assert bench.pieces == board(after)


@pytest.mark.parametrize("swap", [((1, 1), (0, 1)), ((0, 1), (1, 1))])
def test_a_special_forms_on_the_swapped_cell_and_stays_the_same_entity(swap):
    bench = Bench("r a r r / . r . .")
    (moved,) = (entity for entity, (cell, _) in census(bench.world).items() if cell == (1, 1))
    bench.swap(*swap)
    assert bench.pieces == board("_ r- _ _ / . a . .")
    assert census(bench.world)[moved][0] == (0, 1)


def test_the_target_is_preferred_to_the_source():
    bench = Bench("r r r r")
    bench.world.emit(Swapped((0, 0), (0, 1)))
    bench.run(match, form_specials)
    assert bench.pieces == "r r- r r"


def test_after_the_first_step_the_swapped_cells_count_for_nothing():
    bench = Bench("r r r r")
    bench.world.emit(Swapped((0, 0), (0, 1)))
    bench.world.put(Cascade(1))
    assert [event.cell for event in bench.run(match, form_specials) if isinstance(event, Formed)] == [(0, 2)]


def test_a_new_special_is_protected_from_the_blast_of_its_own_group():
    bench = Bench("r- r r r a")
    bench.beat("clear")
    assert (bench.pieces, len(bench.events(Fired))) == ("_ _ r- _ _", 1)


def test_a_chain_reaction_fires_each_special_once_without_combining():
    bench = Bench("r r r- a| / . . . . / j- . . j* / . . . .")
    bench.run(match, fire_specials)
    assert [(event.cell, len(event.cells)) for event in bench.events(Fired)] == [
        ((0, 2), 4),
        ((0, 3), 4),
        ((2, 3), 6),
    ]


def test_a_sealed_special_does_not_fire_but_a_vined_one_does():
    bench = Bench("r r r- a| j|", blockers=". . . B V")
    bench.run(match, fire_specials)
    assert [event.cell for event in bench.events(Fired)] == [(0, 2), (0, 4)]


def test_a_special_that_fires_alone_reports_its_own_effect():
    bench = Bench("r- a .")
    bench.swap((0, 0), (0, 1))
    assert [(firing.effect, firing.colour) for firing in bench.events(Fired)] == [("sweep", "ruby")]
