from threading import Semaphore

import numpy as np
import pytest

from greenhouse.files.shipped import shipped_table
from greenhouse.sound.crossfade import Crossfade
from greenhouse.sound.cue import Cue
from greenhouse.sound.music import Music
from greenhouse.sound.room import RoomSound
from greenhouse.sound.stream import BufferedStream
from greenhouse.sound.waves import BLOCK, RATE
from tools.sound_checks import best_likeness, sharpest_break


def heard(synthesiser, *stretches):
    blocks = [
        synthesiser.block(cue) for cue, seconds in stretches for _ in range(int(seconds * RATE / BLOCK))
    ]
    return np.concatenate(blocks, axis=1)


def decibels(wave):
    return 20 * np.log10(wave.std() + 1e-9)


@pytest.mark.parametrize("theme", shipped_table("music")["themes"])
def test_a_theme_is_in_stereo_at_the_same_level_as_the_others_with_its_room_beneath(theme):
    music, room = (heard(synthesiser, (Cue(theme), 12)) for synthesiser in (Music(1), RoomSound(1)))
    assert -25 < decibels(music) < -19 and 8 < decibels(music) - decibels(room) < 22
    assert 0.3 < np.corrcoef(music)[0, 1] < 0.98


def test_changes_of_theme_tension_and_a_win_make_no_click_and_end_in_silence():
    cues = Cue(), Cue("weave"), Cue("a mod's"), Cue("pills", 1)
    wave = heard(Music(1), *((cue, 4) for cue in cues), (Cue("pills", 1, True), 12))
    assert sharpest_break(wave) < 2e-4 < sharpest_break(np.delete(wave, np.s_[RATE : RATE + 400], axis=1))
    assert min(decibels(wave[:, at : at + RATE]) for at in range(0, 18 * RATE, RATE)) > -40
    assert decibels(wave[:, -RATE:]) < -90


def test_one_theme_gives_way_to_another_at_a_steady_power():
    crossfade = Crossfade()
    assert crossfade.towards("old") == {"old": 1}
    gains = [crossfade.towards("new") for _ in range(10)]
    assert [sum(gain**2 for gain in both.values()) for both in gains] == pytest.approx([1] * 10)
    assert gains[0]["new"] < 0.3 and gains[-1] == {"new": 1}


def test_the_room_is_no_loop_and_does_not_pulse_with_its_blocks():
    wave = heard(RoomSound(1), (Cue("glasshouse"), 16))[0]
    assert best_likeness(wave, 2, 2) < 0.2 < 0.99 < best_likeness(np.tile(wave[: 4 * RATE], 2), 2, 2)
    eighths = wave[BLOCK:].reshape(-1, 8, BLOCK // 8).std(axis=(0, 2))
    assert eighths.max() / eighths.min() < 1.15


def test_a_stream_that_falls_behind_fades_out_and_in_and_loses_nothing():
    allowed, asking = Semaphore(1), Semaphore(0)

    class Slow:
        def block(self, cue):
            asking.release()
            allowed.acquire()
            return np.full((2, BLOCK), 0.5, np.float32)

    stream = BufferedStream(Slow, Cue())
    asking.acquire(), asking.acquire()
    data = stream.read(BLOCK * 4) + stream.read(4000)
    allowed.release(), asking.acquire()
    data += stream.read(BLOCK * 6)
    allowed.release(99)
    stream.close()
    wave = np.frombuffer(data, np.int16)[::2] / 32767
    assert np.abs(np.diff(wave)).max() < 0.01 and wave[-1] == 0
    assert len(wave) == 2.5 * BLOCK + 1000 and (wave > 0).sum() > 2 * BLOCK - 9
