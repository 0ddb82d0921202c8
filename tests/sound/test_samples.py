from itertools import pairwise
from random import Random

import numpy as np
import pytest

from greenhouse.catalog import BUILT_IN
from greenhouse.components.sounds import Note, Sound
from greenhouse.sound import effects
from greenhouse.sound.headroom import Headroom, envelope
from greenhouse.sound.synth import EFFECT_PEAK, pitch, samples
from greenhouse.sound.waves import RATE, ringing

SOUNDS = {name: sound for name, sound in vars(effects).items() if isinstance(sound, Sound)} | effects.FIRINGS
SOUNDS |= {piece.name: piece.sound for piece in BUILT_IN.pieces if piece.sound}


def loudest_moment(sound):
    moment = int(0.4 * RATE)
    energy = np.cumsum(np.pad(samples(sound), moment).astype(float) ** 2)
    return 10 * np.log10((energy[moment:] - energy[:-moment]).max() / moment)


@pytest.mark.parametrize("name", SOUNDS)
def test_an_effect_is_heard_and_starts_and_ends_in_silence(name):
    for rise in (0, 9):
        wave = samples(SOUNDS[name], rise)
        assert 0.08 < np.abs(wave).max() <= EFFECT_PEAK and abs(wave.mean()) < 0.003
        assert np.abs(wave[[0, 1, -2, -1]]).max() < 0.005


def test_bigger_events_are_louder():
    ladder = [loudest_moment(SOUNDS[name]) for name in ("MATCH", "sweep", "cross", "blossom", "dawn")]
    assert all(louder - softer > 1.5 for softer, louder in pairwise(ladder))
    assert ladder[-1] - ladder[0] > 8


@pytest.mark.parametrize("voice", ["glass", "wood", "water", "breath", "thud"])
@pytest.mark.parametrize("volume", [1, 50])
def test_a_mods_sound_is_about_as_loud_as_a_match(voice, volume):
    sound = Sound((Note(voice, 3, volume=volume),), volume)
    assert abs(loudest_moment(sound) - loudest_moment(effects.MATCH)) < 4


@pytest.mark.parametrize(
    "notes", [(), (Note("glass", at=-9),), (Note("wood", length=0),), (Note("thud", volume=0),)]
)
def test_a_sound_with_nothing_to_hear_is_silence(notes):
    assert not samples(Sound(notes)).any()


def test_a_rise_climbs_the_pentatonic_scale():
    def loudest(rise):
        wave = samples(Sound((Note("glass"),)), rise)
        return np.fft.rfftfreq(len(wave), 1 / RATE)[np.abs(np.fft.rfft(wave)).argmax()]

    assert [round(12 * np.log2(loudest(rise) / pitch(0))) for rise in range(6)] == [0, 2, 4, 7, 9, 12]


def test_ringing_is_the_sum_of_its_audible_sine_waves():
    overtones, time = [(440, 1, 2), (1234.5, 0.3, 40)], np.arange(50_001) / RATE
    plain = sum(
        size * np.sin(2 * np.pi * hertz * time) * np.exp(-fall * time) for hertz, size, fall in overtones
    )
    assert np.abs(ringing([*overtones, (20_000, 1, 1)], len(time)) - plain).max() < 1e-5


def test_effects_in_any_number_leave_what_is_said_to_be_spare_even_if_some_start_late():
    dice, headroom, now = Random(1), Headroom(), 0
    waves = [samples(sound) for sound in SOUNDS.values()]
    total, volumes = np.zeros(30 * RATE), []
    for _ in range(400):
        now += dice.choice((0, 0, 0.01, 0.1))
        wave, start = dice.choice(waves), int((now + dice.uniform(0, 0.04)) * RATE)
        volumes.append(headroom.admit(envelope(wave), 1, now))
        total[start : start + len(wave)] += np.abs(wave) * volumes[-1]
        assert total[int(now * RATE) :][: 5 * RATE].max() + headroom.spare(now) < 1
    assert volumes[0] == 1 and min(volumes) < 0.1 and headroom.spare(now) > 0.1
    assert headroom.admit(envelope(samples(effects.FIRINGS["dawn"])), 1, now + 5) == 1
