import re

import pytest

from greenhouse import LevelError, load_level, parse_level
from greenhouse.game import Engine
from tools.samples import FIXTURES, level_text

SAMPLE = (FIXTURES / "level-v1.toml").read_text(encoding="utf-8")


def test_format_1_reads_whole():
    level = load_level(FIXTURES / "level-v1.toml")
    game = Engine(level)
    assert (level.name, level.moves, level.specials) == ("Café Corner", 26, ("beam", "burst"))
    assert [(goal.type, goal.target) for goal in game.goals] == [
        ("blockers", 1),
        ("collect", 12),
        ("seeds", 2),
    ]
    assert game.layers() == {
        "pieces": ["# p s p #", "r c r- a r|", "r p _ a j", "a* a j @ r"],
        "blockers": [". . . . .", ". V1 . . .", "M1 . R2 . B1", ". . . . ."],
        "ground": [". . . . .", ". . . . .", ". . . . .", "1 2 2 1 ."],
    }


def shouted(text):
    text = re.sub(r"(?m)^\w+ =|^\[.*\]$|\"[a-z]+\"", lambda found: found[0].upper(), text)
    return text.replace("c  .-", "C  .-").replace("R  .  B", "root  .  b")


SAVINGS = {
    "byte-order mark": SAMPLE.encode("utf-8-sig"),
    "UTF-16 from Notepad": SAMPLE.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": b"\xfe\xff" + SAMPLE.encode("utf-16-be"),
    "ANSI from Notepad": SAMPLE.encode("cp1252"),
    "CRLF": SAMPLE.replace("\n", "\r\n").encode(),
    "CR": SAMPLE.replace("\n", "\r").encode(),
    "tabs": SAMPLE.replace("  ", "\t").encode(),
    "indented, blank and trailing": SAMPLE.replace("\n", "  \n\n    ").encode(),
    "letter case": shouted(SAMPLE).encode(),
    "American": SAMPLE.replace("colour", "color").replace("flavour", "flavor").encode(),
    "quoted numbers": re.sub(r"(?<== )(\d+)|(5000|10000)(?=,)", r'"\g<0>"', SAMPLE).encode(),
}


@pytest.mark.parametrize("way", SAVINGS)
def test_a_level_saved_another_way_loads_the_same(way, tmp_path):
    (tmp_path / "bed.toml").write_bytes(SAVINGS[way])
    assert load_level(tmp_path / "bed.toml") == parse_level(SAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("moves = 26\n", "", "moves: is missing"),
        ("moves = 26", "mvoes = 26", 'mvoes: is not a known key; did you mean "moves"'),
        ("tip =", "tipp =", 'did you mean "tip"'),
        ("at_once", "at_onc", 'sun_seeds.at_onc.*did you mean "at_once"'),
        ("ground =", "grund =", 'board.grund.*did you mean "ground"'),
        ("target = 12", "target = 12\nsize = 3", r"goals\[2\].size: is not a known key"),
        ("moves = 26", "moves = 26\nMoves = 27", "moves: is given twice"),
        ("moves = 26", 'moves = "lots"', 'moves: must be a whole number from 1.*"lots"'),
        ("moves = 26", "moves = true", "moves: must be a whole number"),
        ("moves = 26", "moves = 2.5", "moves: must be a whole number"),
        ("moves = 26", "moves = 0", "moves: must be a whole number from 1"),
        ("moves = 26", "moves = " + "9" * 5000, "too many digits"),
        ("moves = 26", "moves = ", "not valid TOML.*line 6"),
        ("moves = 26", "moves = " + "[" * 9000, "nested too deeply"),
        ("moves = 26", "a." * 50000 + "a = 1", "nested too deeply"),
        ('name = "Café Corner"', "name = \u201cCafé\u201d", "straight quotes"),
        ('name = "Café Corner"', "name = 7", "name: must be text"),
        ("format = 1", "format = 2", "format: is 2.*newer Greenhouse"),
        ("707", "4294967296", "random_seed: must be a whole number from 0 to 4294967295"),
        ("target = 12", "target = 0", r"goals\[2\].target"),
        ("target = 12", 'target = "all"', r"goals\[2\].target"),
        ('"collect"', '"colect"', 'did you mean "collect"'),
        ('kind = "root"', 'kind = "frost"', r'goals\[1\].kind: "frost" is not known'),
        ("c  .-", "x  .-", 'board.pieces at row 1, column 1: "x" is not a known token'),
        ("c  .-", "c2 .-", "takes no number"),
        ("c  .-", "c", "row 1 has 4 tokens, but row 0 has 5"),
        ("1  2  2  1  .\n", "", "board.ground: has 3 rows of 5, but pieces has 4 of 5"),
        ("1  2  2", "1  3  2", "board.ground at row 3, column 1.*from 1 to 2"),
        ('blockers = """\n.', 'blockers = """\nV', "row 0, column 0: nothing can be placed on a hole"),
        ('exits = "bottom"', "exits = [[0, 0]]", r"sun_seeds.exits: \[0, 0\] is a hole or off the board"),
        ('exits = "bottom"', "exits = [[9, 1]]", "off the board"),
        ("[1, 3]", "[1, 5]", "sun_seeds.columns: must be a whole number from 0 to 4"),
        ("c  .-", "_  .-", 'row 1, column 1: "_" belongs only under a root'),
        (".  .  _", ".  .  r", "row 2, column 2: a root holds no piece"),
        ("R  .", "R0 .", "hit points of a root must be from 1"),
        ('"pearl"]', '"ruby"]', 'colours: lists "ruby" twice'),
        ('"ruby", "azure", ', "", "colours: lists 2"),
        ("10000, 15000", "5000, 15000", "stars: must be ascending"),
        (", 15000", "", "stars: lists 2"),
        ('colour = "jade"', 'colour = "violet"', "violet is never dealt here"),
        ('type = "collect"\ncolour = "jade"', 'type = "seeds"', "only one"),
        ('kind = "root"', 'kind = "root"\n#' + "x" * 262144, "larger than the limit of 256 KiB"),
        ('exits = "bottom"', "exits = [[3, 1]]", "row 3, column 3: seeds that enter column 3 stop here"),
        (".  c  .- .  r|", "r  r  r  .  r|", "200 deals gave no opening"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_level_is_refused_by_file_key_and_cause(old, new, message, tmp_path):
    assert old in SAMPLE
    (tmp_path / "bed.toml").write_text(SAMPLE.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(LevelError, match=f"bed.toml: .*{message}"):
        load_level(tmp_path / "bed.toml")


def square(side):
    return "\n".join([" ".join("." * side)] * side)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (level_text(square(2)), "3x3"),
        (level_text(square(17)), "16x16"),
        (level_text(keys=""), "at least one"),
        (level_text(square(11), 'colours = ["ruby", "jade", "azure"]'), "cascades for minutes"),
        (level_text(keys='goals = [{type = "moss", target = 1}]'), "no moss"),
        (level_text(keys='goals = [{type = "seeds", target = 1}]'), "no seeds"),
        (level_text(keys='goals = [{type = "blockers", kind = "bud", target = 1}]'), "no bud"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_level_that_cannot_work_is_refused(text, message):
    with pytest.raises(LevelError, match=message):
        parse_level(text)


def test_mistakes_that_do_not_depend_on_each_other_are_reported_together():
    goals = 'goals = [{type = "scor", target = 9}, {type = "collect", colour = "rubby", target = 9}]'
    text = re.sub(r"stars = .*", "stars = [3, 2, 1]", level_text(keys=goals, moves=0))
    with pytest.raises(LevelError) as refused:
        parse_level(text)
    assert [p.key for p in refused.value.problems] == ["moves", "stars", "goals[1].type", "goals[2].colour"]


def test_commas_in_thousands_are_taken_out_of_a_list():
    with pytest.raises(LevelError, match=re.escape("write stars = [1000, 2500, 13000]")):
        parse_level(re.sub(r"stars = .*", "stars = [1,000, 2,500, 13,000]", level_text()))


def test_warnings_do_not_stop_a_level_from_loading():
    level = parse_level(SAMPLE.replace('"bottom"', "[[3, 0], [3, 1], [3, 2], [3, 3]]").replace('"all"', "4"))
    assert [str(warning) for warning in level.warnings] == [
        "goals[1].target: asks for 4, but the board can give only 1",
        "sun_seeds.exits at row 3, column 4: a seed can come to rest here for good; make it an exit",
    ]


def test_a_missing_level_suggests_the_nearest(tmp_path):
    with pytest.raises(LevelError, match='did you mean "garden/07"'):
        load_level("garden/7")
    with pytest.raises(LevelError, match="cannot be read"):
        load_level(tmp_path)
