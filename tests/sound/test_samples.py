import numpy as np
import pytest

from greenhouse.catalog import BUILT_IN
from greenhouse.components.sounds import Note, Sound
from greenhouse.sound import effects
from greenhouse.sound.pad import pad
from greenhouse.sound.synth import RATE, VOICES, pitch, samples

SOUNDS = {name: sound for name, sound in vars(effects).items() if isinstance(sound, Sound)} | effects.FIRINGS
SOUNDS |= {piece.name: piece.sound for piece in BUILT_IN.pieces if piece.sound}
PAD = pad()


@pytest.mark.parametrize("name", SOUNDS)
def test_an_effect_is_heard_starts_and_ends_in_silence_and_eight_of_it_do_not_clip(name):
    for rise in (0, 9):
        wave = samples(SOUNDS[name], rise)
        assert np.abs(wave).max() > 0.02 and abs(wave.mean()) < 0.001
        assert np.abs(wave[[0, 1, -2, -1]]).max() < 0.002
        assert VOICES * np.abs(wave).max() + np.abs(PAD).max() < 1


def test_the_pad_has_no_click_or_lull_at_its_seam():
    seam = np.concatenate([PAD[-RATE:], PAD[:RATE]])
    assert np.abs(np.diff(seam, 2))[RATE - 9 : RATE + 9].max() <= np.abs(np.diff(PAD[RATE:-RATE], 2)).max()
    assert seam.std() > 0.5 * PAD.std()


def test_a_rise_climbs_the_pentatonic_scale():
    def loudest(rise):
        wave = samples(Sound((Note("glass"),)), rise)
        return np.fft.rfftfreq(len(wave), 1 / RATE)[np.abs(np.fft.rfft(wave)).argmax()]

    assert [round(12 * np.log2(loudest(rise) / pitch(0))) for rise in range(6)] == [0, 2, 4, 7, 9, 12]
