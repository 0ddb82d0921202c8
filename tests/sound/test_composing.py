from itertools import combinations, pairwise
from random import Random

import pytest

from greenhouse.files.shipped import shipped_table
from greenhouse.sound.composer import Composer
from greenhouse.sound.cue import Cue
from greenhouse.sound.harmony import OPENING_VOICING, parallels, voiced
from greenhouse.sound.performer import Performer
from greenhouse.sound.scale import SCALE, TONIC, key_of
from greenhouse.sound.tunes import tune_of
from tools.sound_checks import longest_repeat, written_out

THEMES = list(shipped_table("music")["themes"])


def lead(bars, theme):
    return [
        tone.key for bar in bars for tone in bar if tone.instrument == tune_of(theme).lead and tone.pan == 0.1
    ]


@pytest.mark.parametrize("theme", THEMES)
def test_five_minutes_keep_to_the_key_rest_now_and_then_and_never_repeat_a_line(theme):
    bars = written_out(Cue(theme), 300)
    assert longest_repeat(bars) < 4 <= longest_repeat(bars + bars[8:12])
    assert [] in bars and sum(map(bool, bars)) > 0.9 * len(bars)
    outside = {tone.key for bar in bars for tone in bar if (tone.key - TONIC) % 12 not in SCALE}
    assert outside <= {43, 55}, "only a low G"
    leaps = [abs(after - before) for before, after in pairwise(lead(bars, theme))]
    assert sum(leap <= 5 for leap in leaps) > 0.75 * len(leaps)


def test_a_long_last_move_does_not_repeat_either():
    assert longest_repeat(written_out(Cue("glasshouse", 1), 300)) < 4


def test_each_theme_opens_with_a_motif_of_its_own_and_dawn_with_the_menus_an_octave_up():
    openings = {theme: lead(written_out(Cue(theme), 20)[1:3], theme) for theme in THEMES}
    assert openings["menu"] == [key_of(note.step) for note in tune_of("menu").motif]
    assert openings["dawn"] == [key + 12 for key in openings["menu"]]
    assert all(one[:4] != other[:4] for one, other in combinations(openings.values(), 2))


def test_an_unknown_theme_borrows_one():
    assert tune_of("a mod's game") == tune_of("glasshouse")


@pytest.mark.parametrize("theme", THEMES)
def test_inner_voices_move_little_and_never_in_parallel_fifths_or_octaves(theme):
    motions = []
    for chords in tune_of(theme).verses + tune_of(theme).bridges:
        before = voiced(chords[0], OPENING_VOICING)
        for chord in chords[1:]:
            after = voiced(chord, before)
            assert not parallels(before, after)
            motions += (abs(new - old) for new, old in zip(after[1:], before[1:], strict=True))
            before = after
    assert sum(motions) / len(motions) < 2
    assert parallels((38, 57, 62, 66), (40, 59, 64, 67))


@pytest.mark.parametrize("theme", THEMES)
def test_each_rise_in_tension_brings_more_notes_within_two_bars(theme):
    tune, counts = tune_of(theme), []
    bar = tune.beats * 60 / tune.tempo
    for tension in (0, 0.2, 0.6, 1):
        performer = Performer(tune, Random(1))
        list(performer.perform(2.1 * bar))
        performer.follow(Cue(theme, tension))
        counts.append(len(list(performer.perform(2 * bar))))
    assert counts == sorted(set(counts)) and counts[-1] > 1.8 * counts[0]


@pytest.mark.parametrize("theme", THEMES)
def test_a_win_ends_on_the_chord_of_d_rests_and_then_the_theme_can_go_on(theme):
    composer = Composer(tune_of(theme), Random(1))
    composer.bar(Cue(theme, 1))
    approach, home, *afterwards = (composer.bar(Cue(theme, 1, won=True)) for _ in range(20))
    assert [tone.key for tone in approach + home if tone.instrument == "bass"] == [43, 45, 38]
    assert {(tone.key - TONIC) % 12 for tone in home} == {0, 4, 7} and lead([home], theme)[-1] % 12 == 2
    assert not any(afterwards) and composer.bar(Cue(theme))


def test_a_win_breaks_in_on_the_next_beat():
    performer = Performer(tune_of("pills"), Random(1))
    list(performer.perform(0.1))
    performer.follow(Cue("pills", won=True))
    assert 43 in [tone.key for tone in performer.perform(60 / tune_of("pills").tempo)]
