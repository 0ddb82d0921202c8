"""A lesson in `check`, in the editor and in a share code."""

import pytest

from greenhouse import parse_level
from greenhouse.catalog import BUILT_IN
from greenhouse.levels.lesson import lesson_of
from greenhouse.levels.library import load_level
from greenhouse.workshop.codes import decoded
from greenhouse.workshop.document import Document
from greenhouse.workshop.lesson_check import lesson_problems
from greenhouse.workshop.sharing import share_code
from tests.support import command
from tools.samples import SHIPPED_BEDS, level_text

STAGED = ". . . . . / j c r v j / c r a r c / . j c v . / . . . . ."
STEP = '\n# Why this move\n[[lesson]]\nline = "Line up \\"three\\"."\nmove = {}\n'
GOOD = level_text(STAGED) + STEP.format([[1, 2], [2, 2]])


def test_check_warns_of_a_move_that_is_not_legal_and_passes_the_level(tmp_path):
    (good := tmp_path / "good.toml").write_text(GOOD)
    (bad := tmp_path / "bad.toml").write_text(level_text(STAGED) + STEP.format([[1, 0], [1, 1]]))
    done = command("check", good, bad)
    (warning,) = (line for line in done.stdout.splitlines() if "warning" in line)
    assert done.returncode == 0 and "bad.toml" in warning
    assert "lesson[1].move" in warning and "makes no match" in warning


def test_a_step_that_needs_an_earlier_swap_made_from_one_end_is_warned_of():
    pieces = ". .  .  . . . / . r- a| . . . / . .  .  . . . / . .  .  . . . / . .  .  . . . / . .  j* . . ."
    first, second = [[1, 2], [1, 1]], [[5, 2], [5, 3]]
    (problem,) = lesson_problems(parse_level(level_text(pieces) + STEP.format(first) + STEP.format(second)))
    assert problem.key == "lesson[2].move" and "the other way round" in problem.reason


@pytest.mark.parametrize("name", SHIPPED_BEDS)
def test_a_shipped_beds_lesson_can_be_followed(name):
    assert lesson_problems(load_level(name, BUILT_IN)) == ()


@pytest.fixture
def document(tmp_path):
    (path := tmp_path / "bed.toml").write_text(GOOD)
    return Document(str(path), BUILT_IN)


def test_editing_saving_and_sharing_keep_the_lesson(document):
    lesson = lesson_of(document.level)
    document.change(
        document.draft.with_token("ground", (0, 0), "1").with_keys(tip="New", moves=9).resized(7, 7)
    )
    document.keep_safe()
    assert lesson and lesson_of(Document(str(document.path), BUILT_IN).level) == lesson
    saved = document.save().read_text()
    assert lesson_of(parse_level(saved)) == lesson and "# Why this move" in saved
    assert lesson_of(parse_level(decoded(share_code(document.level))[1])) == lesson


def test_a_bed_that_shrinks_past_its_lesson_keeps_it_and_says_so(tmp_path):
    staged = ". . . . . / . . . . . / . . . . . / j c r v j / c r a r c"
    (path := tmp_path / "bed.toml").write_text(level_text(staged) + STEP.format([[3, 2], [4, 2]]))
    document = Document(str(path), BUILT_IN)
    assert document.problems == ()
    document.change(document.draft.resized(4, 5))
    (problem,) = document.problems
    assert problem.warning and "(4, 2) is not on the board" in problem.reason and lesson_of(document.level)
