import textwrap

import pytest

from greenhouse import load_level, load_mods, parse_level
from greenhouse.catalog import BUILT_IN
from greenhouse.files.text import FileError
from greenhouse.model import Installed, Mod
from greenhouse.storage.settings import save_settings
from greenhouse.workshop.codes import decoded, encoded
from greenhouse.workshop.sharing import share_code
from tests.support import command
from tools.samples import FIXTURES, add_shared, level_text

CODE = share_code(load_level("garden/12"))


@pytest.mark.parametrize("name", ["garden/01", "garden/12", "weave/zen", "pills/catch"])
def test_a_code_holds_the_whole_level(name):
    level = load_level(name)
    shared = parse_level(decoded(share_code(level))[1])
    assert (shared, shared.rules) == (level, level.rules)


def test_a_version_1_code_still_reads():
    assert parse_level(decoded((FIXTURES / "code-v1.txt").read_text())[1]) == load_level(
        FIXTURES / "level-v1.toml"
    )


@pytest.mark.parametrize(
    "mangle",
    [
        lambda code: textwrap.fill(code, 40),
        lambda code: textwrap.indent(textwrap.fill(code, 37), "> ").replace("\n", "\r\n"),
        lambda code: textwrap.indent(textwrap.fill(code, 50), "&gt; "),
        lambda code: " ".join(code),
        lambda code: f"High 5: \u201c`{code.lower()}`\u201d and tell me 1 thing",
        lambda code: "\u200b".join(textwrap.wrap(code, 20)),
    ],
)
def test_a_code_survives_a_chat_program(mangle):
    assert decoded(mangle(CODE)) == decoded(CODE)


def test_any_wrong_or_missing_letter_is_noticed():
    for place in range(4, len(CODE)):
        for damaged in (CODE[:place], CODE[:place] + "AB"[CODE[place] == "A"] + CODE[place + 1 :]):
            with pytest.raises(FileError):
                decoded(damaged)


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        ("hello", "not a share code"),
        ("GH2:AAAA", "newer Greenhouse"),
        (encoded(b" " * 10**7), "larger than the limit"),
        (encoded(b"format = 1"), "cannot be played: name"),
        (encoded(b"\xff"), "damaged"),
    ],
    ids=range(5),
)
def test_a_bad_code_is_refused_and_writes_nothing(home, code, complaint):
    with pytest.raises(FileError, match=complaint):
        add_shared(code, BUILT_IN)
    assert not (home / "levels").exists()


@pytest.mark.parametrize("name", ["../../outside", "/etc/x", "CON", "\U0001f331"])
def test_a_name_never_decides_where_the_file_goes_and_nothing_is_overwritten(home, name):
    codes = [share_code(parse_level(level_text(moves=moves).replace("Test", name))) for moves in (5, 6, 5)]
    first, second, again = (add_shared(code, BUILT_IN)[0] for code in codes)
    assert first == again != second and first.parent == second.parent == home / "levels"
    assert load_level(first).name == name


def test_a_code_names_its_mods_and_is_kept_without_them():
    save_settings({"mods": {"frost": True}})
    code = share_code(load_level("frost/rink", load_mods()))
    path, lack = add_shared(code, BUILT_IN)
    assert '"frost"' in lack and load_level(path, load_mods()).name == "Frozen Pond"


def test_a_code_names_the_mod_that_brings_its_game():
    save_settings({"mods": {"pop": True}})
    text = load_level("pop/first", load_mods()).source.replace('mods = ["pop"]', "")
    path, lack = add_shared(share_code(parse_level(text, load_mods())), BUILT_IN)
    assert '"pop"' in lack and load_level(path, load_mods()).mode == "pop"


def test_a_code_keeps_a_listed_mod_that_has_no_pieces():
    save_settings({"mods": {"frost": True}})
    catalog = load_mods().with_mod(Installed(Mod(name="rule", version="1", api=1)))
    text = load_level("frost/rink", catalog).source.replace('["frost"]', '["frost", "rule"]')
    level = parse_level(text, catalog)
    assert '"rule"' in add_shared(share_code(level), load_mods())[1]


def test_the_command_line_does_both(home):
    code = command("share", "garden/07").stdout
    assert code.count("\n") == 1 and len(code) < 700
    assert load_level(command("share", "--add", "-", input=code).stdout.strip()) == load_level("garden/07")
    refused = command("share", "--add", code[:-9])
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
