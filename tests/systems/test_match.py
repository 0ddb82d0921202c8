from greenhouse.systems.rules.match import match
from greenhouse.testing import Bench


def groups(*args, **kwargs):
    return [event.group for event in Bench(*args, **kwargs).run(match)]


def test_a_run_is_three_or_more_and_maximal():
    (group,) = groups("a a r r r r j")
    assert (group.colour, group.cells, group.crossing) == ("ruby", ((0, 2), (0, 3), (0, 4), (0, 5)), None)


def test_specials_match_by_colour_but_prisms_and_seeds_never_do():
    assert len(groups("r r- r*")) == 1
    assert groups("@ @ @ s s s") == []


def test_a_hole_or_a_sealed_gem_breaks_a_run():
    assert groups("r r # r") == groups("r r r", blockers=". B .") == []


def test_runs_that_only_touch_are_separate_groups():
    assert [len(group.cells) for group in groups("r r r / r r r")] == [3, 3]


def test_the_main_run_is_the_longest_and_comes_first():
    (group,) = groups("r r r / . . r / . . r / . . r")
    assert group.main == ((0, 2), (1, 2), (2, 2), (3, 2))
    assert group.cells == (*group.main, (0, 0), (0, 1))
    assert group.crossing == (0, 2)


def test_runs_join_through_other_runs_and_a_tie_goes_to_the_first():
    (group,) = groups("r r r / . r . / r r r")
    assert (len(group.cells), group.main, group.crossing) == (7, ((0, 0), (0, 1), (0, 2)), (0, 1))


def test_columns_are_ordered_by_column_before_row():
    assert [group.colour for group in groups(". a / r a / r a / r .")] == ["ruby", "azure"]
