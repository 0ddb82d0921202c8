"""A mod's pictures, sounds and readouts."""

import numpy as np
import pytest
import soundfile
from PIL import Image

from greenhouse import load_level
from greenhouse.art.pieces import piece_picture
from greenhouse.modding import sound_file
from greenhouse.mods.loader import load_mods
from greenhouse.sound.waves import RATE
from greenhouse.ui.extra_figures import shown_value
from tests.mods.writing import HEAD, blocker
from tools.driver import Driver
from tools.samples import state


def painted(write, bed, name):
    write("it.py", blocker("it", paint=f"lambda pen, it: pen.picture('{name}')"))
    level = load_level(bed, load_mods())
    return piece_picture(level.layout[0][1], level.catalog).image(40)


@pytest.mark.parametrize("name", ["it.png", "it.jpg", "it.webp", "it.gif", "it.bmp"])
def test_a_picture_comes_from_the_mods_own_folder(write, bed, name, caplog):
    Image.new("RGB", (30, 30), "#ff0000").save(write(name, ""))
    image = painted(write, bed, name)
    assert image.getpixel((image.width // 2, image.height // 2)) == pytest.approx((255, 0, 0, 255), abs=3)
    assert caplog.text == ""


@pytest.mark.parametrize(
    ("name", "cause"),
    [("gone.png", "gone.png"), ("torn.png", "torn.png is damaged"), ("wide.png", "4096 pixels")],
)
def test_a_picture_that_cannot_be_used_gives_a_warning_and_a_placeholder(write, bed, name, cause, caplog):
    Image.new("1", (4097, 1)).save(write("wide.png", ""))
    write("torn.png", "no picture")
    assert painted(write, bed, name).getbbox() and cause in caplog.text and name in caplog.text


@pytest.mark.parametrize("name", ["it.wav", "it.ogg", "it.flac", "it.mp3"])
def test_a_sound_keeps_its_pitch_whatever_its_rate(tmp_path, name):
    wave = 0.5 * np.sin(2 * np.pi * 440 * np.arange(22050) / 22050)
    soundfile.write(tmp_path / name, np.stack([wave, wave], axis=1), 22050)
    heard = np.frombuffer(sound_file(tmp_path / name).wave, np.float32)
    assert np.abs(np.fft.rfft(heard)).argmax() * RATE / len(heard) == pytest.approx(440, abs=2)


@pytest.mark.parametrize(
    ("name", "cause"), [("gone.wav", "gone.wav"), ("torn.wav", "is damaged"), ("long.wav", "4 seconds")]
)
def test_a_sound_that_cannot_be_used_gives_a_warning_and_a_placeholder(tmp_path, name, cause, caplog):
    (tmp_path / "torn.wav").write_text("RIFF")
    soundfile.write(tmp_path / "long.wav", np.zeros(5 * 8000), 8000)
    assert sound_file(tmp_path / name).notes and cause in caplog.text and name in caplog.text


def with_readout(write, value):
    write(
        "it.py",
        f"{HEAD}MOD = Mod(name='it', version='1', api=1, readouts=(Readout('Spent', lambda world: {value}),))",
    )
    driver = Driver()
    return driver, driver.play("garden/12")


def test_a_readout_follows_moves_and_undo_and_is_no_part_of_the_game(write):
    driver, play = with_readout(
        write, "award(world, 1) or f'<{world[Level].moves - world[MovesLeft].count}>'"
    )
    opening = state(play.game)
    driver.make(play.game.legal_moves()[:1])
    assert "<1>" in dict(driver.lines())
    driver.keys("u")
    driver.run(0.1)
    assert "<0>" in dict(driver.lines())
    assert (state(play.game), play.session.replay().setup.mods) == (opening, {})


def test_a_failing_readout_is_named_once_and_the_game_goes_on(write):
    driver, play = with_readout(write, "1 / (world[Score].points == 0)")
    driver.make(play.game.legal_moves()[:1])
    driver.run(0.2)
    assert "it.py, line 2" in driver.texts()
    driver.keys("enter")
    driver.make(play.game.legal_moves()[:1])
    assert (driver.top, play.session.saved.position) == (play, 2)


@pytest.mark.parametrize(
    ("value", "shown"), [(12345, "12,345"), (1 / 3, "0.33"), (None, "-"), ("a" * 30, "a" * 11 + "…")]
)
def test_a_readouts_value_is_kept_short(value, shown):
    assert shown_value(value) == shown
