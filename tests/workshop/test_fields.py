"""The editor's fields, its messages, and what its bots show."""

import re

import pytest

from greenhouse import Game, hint, load_level, parse_level
from greenhouse.app.editor.messages import plainly
from greenhouse.effects.staging import middle
from greenhouse.files.shipped import DATA
from greenhouse.formats.replays import move_of
from greenhouse.language.words import all_words
from greenhouse.levels.lesson import lesson_of
from greenhouse.progress.proofs import note_win, winners
from greenhouse.workshop.rating import jobs, play
from greenhouse.workshop.watching import losses_of
from tests.workshop.editing import BY_HAND, answer, paint
from tools.samples import FIXTURES


def test_every_key_in_the_manual_has_a_field(editing):
    manual = (
        (DATA.parent / "docs/levels.md").read_text("utf-8").partition("## Keys")[2].partition("There are")[0]
    )
    keys = {
        key for row in re.findall(r"(?m)^\| (.*?) \|", manual) for key in re.findall(r"`\[*([\w.]+)", row)
    }
    keys = {("dandelions" + key if key[0] == "." else key).replace(".", "_") for key in keys}
    driver, _ = editing()
    driver.press("Details")
    shown = f"{driver.texts()} {[control.name for control in driver.top.controls()]}"
    lacking = {key for key in keys if all_words().get(f"field.{key}", "?!") not in shown}
    # These have several fields or a brush, or are written for you.
    assert len(keys) > 20 and lacking == {"format", "stars", "move_types", "mods", "sun_seeds_columns"}
    assert "Score for star 3" in shown and "Move: tap" in shown


def test_keys_within_a_section_come_and_go_and_comments_stay(editing, file):
    driver, document = editing(file)
    driver.press("Details")
    answer(driver, "Most seeds on the bed at once", "3")
    answer(driver, "Moves between new dandelions", "4")
    driver.press("Moves may be taken back")
    level = document.level
    assert (level.options["seeds_at_once"], level.options["dandelions"], level.undo) == (3, (4, 12), False)
    answer(driver, "Count on a new dandelion", "off")
    assert document.level.options["dandelions"] is None and "# generous" in document.text


def test_a_games_own_keys_have_fields_and_a_year_is_offered_no_goal(editing):
    driver, document = editing("garden/year")
    assert "Add a goal" not in [control.name for control in driver.top.controls()]
    driver.press("Details")
    answer(driver, "Year offered", "2")
    answer(driver, "Year harvests, with commas", "5, 6, 7")
    assert (document.draft.at("year.offered"), document.draft.at("year.harvests")) == (2, [5, 6, 7])


def test_a_message_leaves_the_form_where_it_is(editing, file):
    driver, document = editing(file)
    driver.press("Details")
    driver.top.scroll.scroll(driver.top.scroll.beyond(driver.control("Score for star 1")))
    places = [control.rect for control in driver.top.controls()]
    field = driver.control("Score for star 1").rect
    for _ in range(2):
        driver.click(field.right - 20, field.centre[1])
    assert document.level is None and "higher score than the one before" in driver.texts()
    assert [control.rect for control in driver.top.controls()] == places


def test_growing_or_losing_only_holes_asks_nothing_and_cancel_keeps_all(editing, file):
    driver, document = editing(file)
    paint(driver, "Hole", (3, 0))
    paint(driver, "Ruby Bloom", (0, 3))
    driver.press("Details")
    answer(driver, "Rows", "3")
    answer(driver, "Columns", "3")
    driver.keys("enter")
    assert (driver.screen, document.draft.rows, document.draft.cols) == ("Details", 3, 4)


GOALS = [f'type = "{kind}"\ntarget = 2' for kind in ("moss", "seeds", "bees", "dandelions", "moonflowers")]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(('type = "score"  # for now\ntarget = 5000', goal) for goal in GOALS),
        ('"score"', '"blockers"\nkind = "root"'),
        ("target = 5000", 'target = "all"'),
        ('[[goals]]\ntype = "score"  # for now\ntarget = 5000', ""),
        ("1000,", "9000,"),
        ("MOVES = 20", "moves = 0"),
        ("MOVES = 20", 'moves = 9\ncolours = ["ruby"]'),
        ("MOVES = 20", "moves = 9\nmove_types = []"),
        ("MOVES = 20", "moves = 9\nfinale_times = 100"),
        ("MOVES = 20", "moves = 9\nsun_seeds.at_once = 0"),
        ("MOVES = 20", "moves = 9\ndandelions = {every = 1, count = 100}"),
        (
            ".  .  .  .\n",
            ".  .  .  .\n" * 1 + '.  .  .  .\n.  .  .  .\n.  .  .  .\n"""\ngates = """\ni1 . . .\n',
        ),
    ],
)
def test_a_message_speaks_of_the_screen_and_not_of_keys(editing, file, old, new):
    assert old in BY_HAND
    file.write_text(BY_HAND.replace(old, new, 1))
    message = plainly(editing(file)[1].problems[0])
    assert message[0].isupper() and not re.search(r"\w[._]\w|[\[`]|\b[io]1|write", message)


def test_a_lesson_is_written_on_the_bed_as_it_is_dealt(editing, file):
    driver, document = editing(file)
    move = Game(document.level).legal_moves()[0]
    for name in ("Details", "Lesson", "Add a step"):
        driver.press(name)
    driver.draw()
    for cell in ((3, 3), *move.cells) if (3, 3) not in move.cells else move.cells:
        driver.click(*driver.top.cells.view.pixel(*middle(cell)))
    driver.press("OK")
    driver.run(0.1)
    driver.top.type("Like so.")
    driver.keys("enter")
    assert [(step.line, step.move) for step in lesson_of(document.level)] == [("Like so.", move)]
    assert not document.problems


WALLED_IN = BY_HAND.replace('"score"  # for now\ntarget = 5000', '"moss"\ntarget = "all"').replace(
    "= 20", "= 1"
)
WALLED_IN += 'ground = """\n2 . . .\n. . . .\n. . . .\n. . . 2\n"""\n'


def test_losses_are_counted_on_the_cells_that_were_left():
    games = [play(job) for job in jobs(parse_level(WALLED_IN), "random", 6)]
    losses = losses_of(games)
    assert (losses.lost, losses.goals, losses.cells.keys()) == (6, {0: 6}, {(0, 0), (3, 3)})


def test_the_game_that_is_watched_is_the_one_that_was_rated(editing, file):
    driver, document = editing(file)
    driver.press("Watch")
    while driver.screen == "Waiting":
        driver.shell.top.update(0.1)
    game, replay = Game(document.level, 1), driver.top._replay
    for line in replay.moves:
        game.play(move_of(line, game.level))
    assert driver.screen == "ReplayScreen" and game.score == play(jobs(document.level, "greedy", 1)[0]).score


def test_sharing_says_who_has_won_the_bed_as_it_now_is(editing, file):
    file.write_text(BY_HAND.replace("5000", "10"))
    driver, document = editing(file)
    note_win(document.level, "bot")
    driver.press("Share")
    assert "A bot has won it" in driver.texts()
    driver.keys("escape", "t")
    driver.settle()
    driver.make([hint(driver.top.game)])
    driver.keys("t")
    driver.press("Details")
    answer(driver, "Name", "Another name")
    driver.keys("escape")
    driver.press("Share")
    assert "You have won it" in driver.texts()
    driver.keys("escape")
    paint(driver, "Hole", (0, 0))
    assert winners([document.level]) == [None]


def test_version_1_of_the_wins_still_reads(home):
    home.mkdir()
    (home / "wins.json").write_bytes((FIXTURES / "wins-v1.json").read_bytes())
    assert winners([load_level(FIXTURES / "level-v1.toml")]) == ["player"]
