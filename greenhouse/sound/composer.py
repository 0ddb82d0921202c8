"""Composes a theme as it plays, a bar at a time."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random

from greenhouse.sound import parts
from greenhouse.sound.cue import Cue
from greenhouse.sound.harmony import CHORDS, OPENING_VOICING, Chord, Voicing, voiced
from greenhouse.sound.melody import answered, below, fitted, inverted, moved, ornamented, slowed
from greenhouse.sound.parts import Tone
from greenhouse.sound.scale import key_of
from greenhouse.sound.tunes import Melody, Sung, Tune

_FORM = ("plain", "varied", "bridge", "full", "rest", "slow", "inverted", "bridge", "varied", "slow", "rest")
_UNSETTLED = ("Bm G Em Asus", "Em F#m G Asus", "G Asus Bm Asus", "Bm F#m G Asus")
"""The chord progressions for tension."""
_SWELL = (0.92, 1, 1.04, 0.88)
"""The loudness of each bar of a line."""
_LINES_REMEMBERED = 64
"""More than five minutes of the quickest theme."""

Bars = Iterator[list[Tone]]


class Composer:
    """Each mood is a generator of bars. The calm one goes round `_FORM`, a section at a time."""

    def __init__(self, tune: Tune, dice: Random) -> None:
        self._tune, self._dice = tune, dice
        self._form = cycle(_FORM)
        self._voicing = OPENING_VOICING
        self._step = tune.motif[0].step
        self._lines: deque[Melody] = deque(maxlen=_LINES_REMEMBERED)
        self._cue = Cue()
        self._bars: Bars | None = None

    def begin_again(self) -> None:
        """The next bar opens the form's next section."""
        self._bars = None

    def bar(self, cue: Cue) -> list[Tone]:
        """The notes of the next bar. A change of mood begins a new section."""
        before, self._cue = self._cue, cue
        if self._bars is None or _mood(cue) != _mood(before):
            self._bars = {"won": self._won, "tense": self._tense, "calm": self._calm}[_mood(cue)]()
        return next(self._bars, [])

    def _calm(self) -> Bars:
        tune = self._tune
        yield self._accompaniment(tune.verses[0][-1], self._dice.choice(tune.figures), tune.bass[0], 0.4)
        section = next(section for section in self._form if section != "rest")
        while True:
            match section:
                case "rest":
                    yield from self._rest()
                case "slow":
                    yield from self._slow()
                case _:
                    yield from self._section(section)
            section = next(self._form)

    def _section(self, kind: str) -> Bars:
        """Eight bars: a line that asks, and one that closes."""
        tune, dice = self._tune, self._dice
        written = tune.bridges if kind == "bridge" else tune.verses
        motif = {"bridge": tune.aside, "inverted": inverted(tune.motif)}.get(kind, tune.motif)
        chords, figure = dice.choice(written), dice.choice(tune.figures)
        for half in (0, 1):
            four = chords[4 * half : 4 * half + 4]
            as_written = four[:2] == written[0][:2] and kind != "inverted"
            ornaments = half + (kind == "varied")
            line = self._line(motif, four, as_written, ornaments, closes=bool(half) and kind != "bridge")
            for number, chord in enumerate(four):
                turn = dice.choice(tune.figures) if number == 3 else figure
                low = tune.bass[0] if kind == "plain" else dice.choice(tune.bass)
                tones = self._accompaniment(chord, turn, low, 0.36 * _SWELL[number])
                if kind in ("bridge", "full") or tune.lush:
                    tones += parts.held(tune, self._voicing)
                # In a varied verse the two soloists take turns.
                second = kind == "bridge" or (kind == "varied" and number > 1)
                notes = self._in_bar(line, number)
                tones += self._solo(notes, second, 0.9 * _SWELL[number])
                if kind == "full":
                    under = (Sung(n.at, n.length, below(n.step, chord)) for n in notes if n.length >= 1)
                    tones += parts.sung(tune, tuple(under), tune.second, 0.4, 0.5)
                yield tones

    def _slow(self) -> Bars:
        """The motif and then the aside at half speed, over held chords."""
        tune, dice = self._tune, self._dice
        chords = dice.choice(tune.bridges)
        for half, motif in enumerate((tune.motif, tune.aside)):
            four = chords[4 * half : 4 * half + 4]
            line = fitted(tune, slowed(motif), four, dice, self._step, 1)
            self._step = line[-1].step
            for number, chord in enumerate(four):
                keys = self._move_to(chord)[1:]
                yield [
                    *parts.rolled(tune.backing, keys, 0, tune.beats, 0.3, dice.choice((0.1, 0.5, 0.5, 1))),
                    *parts.bass(tune, "R", chord),
                    *parts.held(tune, self._voicing),
                    *self._solo(self._in_bar(line, number), bool(half), 0.75 * _SWELL[number]),
                ]

    def _rest(self) -> Bars:
        """Slow chords with a far echo of the motif, and then only the room."""
        tune, dice = self._tune, self._dice
        for chord in (*dice.choice(tune.bridges)[:2], tune.verses[0][-1]):
            keys = self._move_to(chord)[1:]
            echo = fitted(tune, self._in_bar(tune.motif, 0)[: dice.randint(2, 3)], [chord], dice, self._step)
            yield [
                *parts.rolled(tune.backing, keys, 0, tune.beats, 0.36, dice.choice((0.08, 0.16, 0.25))),
                *parts.bass(tune, "R", chord),
                *parts.sung(tune, moved(echo, 1), "bell", 0.4, dice.uniform(-0.6, 0.6)),
            ]
        for _ in range(dice.randint(1, 2)):
            yield []

    def _tense(self) -> Bars:
        """The motif's first bar over and over, on chords that never come home."""
        tune, dice = self._tune, self._dice
        head = self._in_bar(tune.motif, 0)
        while True:
            for chord in (CHORDS[name] for name in dice.choice(_UNSETTLED).split()):
                shape = ornamented(head, dice) if dice.random() < 0.5 else head
                notes = fitted(tune, shape, [chord], dice, self._step + 1, 1.2)
                self._step = notes[-1].step
                yield [
                    *self._accompaniment(chord, dice.choice(tune.figures), tune.bass[-1], 0.3),
                    *self._solo(notes, False, 0.85),
                    *parts.urging(tune, chord, self._cue.tension),
                ]

    def _won(self) -> Bars:
        """The cadence for a win: G, A and D under a melody that climbs to the key's own note."""
        tune = self._tune
        tones: list[Tone] = []
        for at, name in enumerate(("G", "Asus")):
            low, *keys = self._move_to(CHORDS[name])
            tones += parts.rolled(tune.backing, tuple(keys), at * tune.beats / 2, tune.beats / 2, 0.34, 0.06)
            tones.append(Tone("bass", low, at * tune.beats / 2, tune.beats / 2, 0.55))
        climb = tuple(Sung(n * tune.beats / 4, tune.beats / 4, step) for n, step in enumerate((5, 7, 8, 9)))
        yield tones + self._solo(climb, False, 0.9)
        low, *keys = self._move_to(CHORDS["D"])
        yield [
            Tone("bass", low, 0, 6, 0.6),
            *parts.rolled("harp", (50, *keys, *map(key_of, (5, 7, 8))), 0, 6, 0.3, 0.12),
            *parts.held(tune, self._voicing),
            *self._solo((Sung(0, 6, 10),), False, 0.75),
            Tone("bell", key_of(5), 0, 6, 0.5, 0.4),
        ]

    def _line(
        self, motif: Melody, chords: Sequence[Chord], as_written: bool, ornaments: int, closes: bool
    ) -> Melody:
        """Four bars of melody that have not been heard lately. Each attempt adds more ornaments."""
        for attempt in range(12):
            call = motif if as_written else fitted(self._tune, motif, chords, self._dice, self._step)
            for _ in range(self._dice.randint(0, ornaments + attempt // 3)):
                call = ornamented(call, self._dice)
            if (line := answered(self._tune, call, chords, closes, self._dice)) not in self._lines:
                break
        self._lines.append(line)
        self._step = line[-1].step
        return line

    def _in_bar(self, melody: Melody, number: int) -> Melody:
        beats = self._tune.beats
        return moved(tuple(note for note in melody if note.at // beats == number), -number * beats)

    def _solo(self, notes: Melody, second: bool, force: float) -> list[Tone]:
        tune = self._tune
        if second:
            return list(parts.sung(tune, notes, tune.second, force, 0.35))
        return list(parts.sung(tune, moved(notes, steps=5 * tune.octave), tune.lead, force, 0.1))

    def _accompaniment(self, chord: Chord, figure: str, low: str, force: float) -> list[Tone]:
        return [
            *parts.backing(self._tune, figure, self._move_to(chord), force, self._dice),
            *parts.bass(self._tune, low, chord),
        ]

    def _move_to(self, chord: Chord) -> Voicing:
        self._voicing = voiced(chord, self._voicing)
        return self._voicing


def _mood(cue: Cue) -> str:
    return "won" if cue.won else "tense" if cue.tension > 0 else "calm"
