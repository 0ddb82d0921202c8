"""Letters that the game's fonts lack, set in fonts that these tests install."""

import struct
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

from greenhouse.app.platform import installed_fonts as system
from greenhouse.art import borrowed_fonts, fonts, lettering
from greenhouse.art.direction import left_to_right
from greenhouse.art.lettering import gilded_text, plain_text, width_of, wrapped
from greenhouse.ui.host import Host
from tools.driver import Driver

NUNITO = fonts._file_of("sans")
BOX = "\U0010fffd"


def font_of(drawn_as):
    """Nunito with a new character map, in which each key leads to the glyph of its value."""
    groups = [n for key in sorted(drawn_as) for n in (ord(key), ord(key), NUNITO.glyphs[drawn_as[key]])]
    table = struct.pack(
        f">4HI2H3I{len(groups)}I", 0, 1, 3, 10, 12, 12, 0, 16 + 4 * len(groups), 0, len(drawn_as), *groups
    )
    data, at = NUNITO.path.read_bytes(), NUNITO._tables[b"cmap"][0]
    return data[:at] + table + data[at + len(table) :]


def collection_of(font):
    """Its header takes the place of the font's directory, which moves to the end."""
    return b"ttcf" + struct.pack(">3I", 0x10000, 1, len(font)) + font[16:] + font[:1024]


def forget():
    for module in (system, borrowed_fonts, fonts, lettering):
        for value in vars(module).values():
            if value not in (fonts._file, fonts._folder) and hasattr(value, "cache_clear"):
                value.cache_clear()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "fonts/deeper").mkdir(parents=True)
    monkeypatch.setattr(system, "font_folders", lambda: [tmp_path / "fonts", tmp_path / "missing"])
    monkeypatch.setattr(borrowed_fonts, "_lender", system.installed_fonts)
    forget()
    yield tmp_path / "fonts"
    forget()


def ink(text, face="sans"):
    return np.asarray(plain_text(text, face).image(30).getchannel(3)).tolist()


def test_a_letter_comes_from_the_first_sound_font_that_has_it_or_is_a_box(folder):
    japanese = font_of({"庭": "W", "𠮷": "i"})
    (folder / "meiryo.ttc").write_bytes(japanese[:3000])
    (folder / "msyh.ttc").touch()
    (folder / "deeper/other.TTC").write_bytes(collection_of(japanese))
    (folder / "thai.otf").write_bytes(font_of({"ก": "o"}))
    for face in ("sans", "bold", "serif", "italic", "mono"):
        assert width_of("庭", face, 30) > width_of("ก", face, 30) > width_of("𠮷", face, 30)
        assert ink("庭", face) != ink(BOX, face) == ink("한", face)
    assert width_of("庭", "sans", 30) == pytest.approx(width_of("W", "sans", 30), abs=1)
    assert np.sum(ink("庭", "bold")) > np.sum(ink("庭")) > 0.8 * np.sum(ink("W"))
    assert not fonts.can_set("庭")


def test_no_font_is_looked_for_until_a_letter_needs_one(folder):
    driver = Driver(host=Host(fonts=system.installed_fonts))
    driver.draw()
    ink("Ärger „ёж“ λ → № … שלום")
    assert system._installed.cache_info().misses == 0
    ink("庭")
    assert system._installed.cache_info().misses == 1


def test_a_font_that_is_damaged_anywhere_or_removed_raises_nothing(folder):
    whole, dice, path = font_of({"庭": "W"}), Random(1), folder / "a.ttf"
    for tag in (b"cmap", b"head", b"glyf", b"loca", b"hmtx", b"fvar", b"gvar", b"GSUB"):
        at, length = NUNITO._tables[tag]
        path = folder / f"{tag.decode()}.ttf"
        path.write_bytes(whole[:at] + dice.randbytes(length) + whole[at + length :])
        forget()
        assert gilded_text("a庭").image(30).getbbox()
        forget()
        path.unlink()
    path.write_bytes(whole)
    assert ink("庭") != ink(BOX)
    borrowed_fonts.borrowed.cache_clear()
    path.unlink()
    assert width_of("庭", "sans", 31) == width_of(BOX, "sans", 31)


def test_text_with_no_spaces_wraps_but_not_before_a_stop_or_a_mark(folder):
    (folder / "a.ttf").write_bytes(font_of(dict.fromkeys("庭。", "W") | {"ก": "o", "\u0e33": "o"}))
    assert wrapped("庭庭庭。庭庭庭", "sans", 20, int(width_of("庭庭庭", "sans", 20)) + 1) == (
        "庭庭",
        "庭。庭",
        "庭庭",
    )
    lines = wrapped("ก\u0e34" * 20, "sans", 20, 90)
    assert len(lines) > 1 and {line[0] for line in lines} == {"ก"}


def test_hebrew_and_arabic_run_from_the_right():
    assert [part for part, _ in left_to_right("Bed: גן ירק 12 (אב) new")] == [
        *("Bed: ", "(", "אב", ")", " ", "12", " ", "ירק", " ", "גן", " new")
    ]
    assert [part for part, _ in left_to_right("حوض ١٢")] == ["١٢", " ", "حوض"]
    assert [run for run, _, _ in fonts.runs("אב גד", "sans", 20)] == ["דג", " ", "בא"]


@pytest.mark.parametrize(
    ("script", "bold", "names"),
    [
        ("cjk", False, "YuGothM.ttc|YuGothB.ttc|msyh.ttc|YuGothL.ttc|arial.ttf"),
        ("hangul", True, "malgunbd.ttf|malgun.ttf|segoeuii.ttf|wingding.ttf"),
        (
            "hiragana",
            True,
            "ヒラギノ角ゴシック W6.ttc|ヒラギノ角ゴシック W3.ttc|Hiragino Sans GB.ttc|Apple Braille.ttf",
        ),
        (
            "thai",
            False,
            "NotoSansThai-Regular.ttf|NotoSansThai-Bold.ttf|DejaVuSans.ttf|NotoSerifThai-Regular.ttf",
        ),
    ],
)
def test_each_systems_plainest_font_is_tried_first(folder, script, bold, names):
    for name in (*names.split("|"), "fonts.dir"):
        (folder / name).touch()
    assert [path.name for path in system.installed_fonts(script, bold)] == names.split("|")


@pytest.mark.parametrize(
    ("platform", "first"),
    [("win32", "D:/Win/Fonts"), ("darwin", "/System/Library/Fonts"), ("linux", "/usr/share/fonts")],
)
def test_each_system_has_its_own_folders(monkeypatch, platform, first):
    monkeypatch.setenv("WINDIR", "D:/Win")
    monkeypatch.setattr(system, "sys", SimpleNamespace(platform=platform))
    assert system.font_folders()[0].as_posix() == first
