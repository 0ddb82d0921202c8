"""Lines of four bars: a motif, as written or varied, and an answer that is grown from it."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from random import Random

from greenhouse.sound.harmony import Chord
from greenhouse.sound.scale import SCALE, key_of
from greenhouse.sound.tunes import Melody, Sung, Tune

_STEPS = range(3, 12)
_MIDDLE = 6.5


def moved(melody: Melody, beats: float = 0, steps: int = 0) -> Melody:
    """Later by so many beats, and higher by so many steps of the scale."""
    return tuple(Sung(note.at + beats, note.length, note.step + steps) for note in melody)


def inverted(melody: Melody) -> Melody:
    """Upside down. The result is only a contour, to be `fitted` to chords."""
    return tuple(Sung(note.at, note.length, -note.step) for note in melody)


def slowed(melody: Melody) -> Melody:
    return tuple(Sung(2 * note.at, 2 * note.length, note.step) for note in melody)


def answered(tune: Tune, call: Melody, chords: Sequence[Chord], closes: bool, dice: Random) -> Melody:
    """Two bars of `call` and two in reply. A line that `closes` ends on its chord's root; others ask for more."""
    bars = [tuple(note for note in call if note.at // tune.beats == bar) for bar in (0, 1)]
    (bar,) = dice.choices((0, 1), [len(notes) ** 2 for notes in bars])
    shape = moved(bars[bar], (2 - bar) * tune.beats)
    if dice.random() < 0.5:
        shape = inverted(shape)
    if dice.random() < 0.5:
        shape = ornamented(shape, dice)
    root = chords[3].tones[0]
    ends = [root] if closes else [tone for tone in chords[3].tones[:3] if tone]
    shape += _ending(tune, shape[-1].step, dice)
    return call + fitted(tune, shape, chords, dice, call[-1].step, 0.6, ends)


def _ending(tune: Tune, step: int, dice: Random) -> Melody:
    """The fourth bar settles early, which leaves a breath before the next line."""
    turn = tune.pulses[1] if len(tune.pulses) > 1 else 1
    onsets = dice.choice([(0,), (0,), (0, turn), (0, 0.5, turn)])
    way = dice.choice((-1, -1, 1))
    return tuple(
        Sung(3 * tune.beats + at, until - at, step + way * number)
        for number, (at, until) in enumerate(pairwise((*onsets, tune.beats - 0.5)), 1)
    )


def fitted(
    tune: Tune,
    shape: Melody,
    chords: Sequence[Chord],
    dice: Random,
    after: int,
    faithful: float = 2,
    ends: Collection[int] = (),
) -> Melody:
    """The best melody in this rhythm that leads on from the step `after`, found by dynamic programming.

    It keeps the shape's rises and falls as far as it is `faithful`, puts its chord's notes where the weight is,
    and moves by step where it can.
    """
    paths: dict[int, tuple[float, tuple[int, ...]]] = {after: (0, ())}
    for number, note in enumerate(shape):
        chord = chords[int(note.at // tune.beats)]
        weight = 3 if note.at % tune.beats in tune.pulses or note.length > 1 else 0.5
        wanted = note.step - shape[number - 1].step if number else None
        leaps = {leap: _awkwardness(leap, wanted, faithful) for leap in range(-12, 13)}
        ending = ends and number == len(shape) - 1
        # Doubling the bass on the bar line sounds bare, and in two bars running makes parallel octaves.
        bare = None if ending or note.at % tune.beats else chord.bass
        onward = {}
        for step in _STEPS:
            degree = SCALE[step % len(SCALE)]
            if not ending or degree in ends:
                cost, path = min((cost + leaps[step - last], path) for last, (cost, path) in paths.items())
                cost += weight * chord.clash(key_of(step)) + 0.04 * (step - _MIDDLE) ** 2 + dice.random()
                onward[step] = cost + 0.8 * (degree == bare), (*path, step)
        paths = onward
    steps = min(paths.values())[1]
    return tuple(Sung(note.at, note.length, step) for note, step in zip(shape, steps, strict=True))


def _awkwardness(leap: int, wanted: int | None, faithful: float) -> float:
    """The cost of this interval, where the contour has `wanted`. With none, it leads into the first note."""
    if wanted is None:
        return 0.5 * abs(abs(leap) - 1)
    too_wide = max(0, abs(leap) - max(2, abs(wanted)))
    return faithful * abs(leap - wanted) + 1.5 * too_wide + 1.5 * (leap == 0 and wanted != 0)


def ornamented(melody: Melody, dice: Random) -> Melody:
    """One longer note gives up its end to a note that leads into the next."""
    places = [place for place, note in enumerate(melody[:-1]) if note.length >= 1]
    if not places:
        return melody
    place = dice.choice(places)
    note, following = melody[place : place + 2]
    way = 1 if following.step > note.step else -1
    leading = following.step - way if abs(following.step - note.step) > 1 else following.step + way
    if leading not in _STEPS:
        return melody
    kept = Sung(note.at, note.length - 0.5, note.step)
    return (*melody[:place], kept, Sung(note.at + kept.length, 0.5, leading), *melody[place + 1 :])


def below(step: int, chord: Chord) -> int:
    """A second voice for a note: the chord's nearest that is at least a third lower."""
    lower = (other for other in range(step - 1, step - 6, -1) if key_of(step) - key_of(other) >= 3)
    return min(lower, key=lambda other: chord.clash(key_of(other)))
