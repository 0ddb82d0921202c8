"""Records what OpenAL would send to the speakers, and measures it: python -m tools.listen FOLDER [PART...]

It needs libopenal1 and pyloudnorm. The parts are ladder, bed, din, tour, seams, cost and themes.
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
import pyglet
import pyloudnorm

from greenhouse import Swap, hint, parse_level
from greenhouse.app.memory import resident_megabytes
from greenhouse.files.shipped import shipped_table
from greenhouse.sound import effects
from greenhouse.sound.cue import Cue
from greenhouse.sound.music import Music
from greenhouse.sound.room import RoomSound
from greenhouse.sound.waves import BLOCK, RATE
from greenhouse.ui.settings import Settings
from tools.driver import Driver
from tools.samples import level_text
from tools.sound_checks import best_likeness, longest_repeat, sharpest_break, written_out
from tools.sound_pictures import piano_roll, spectrogram

THEMES = list(shipped_table("music")["themes"])
EFFECTS, MUSIC, ROOM = Settings().effects / 100, Settings().music / 100, Settings().ambient / 100
METER = pyloudnorm.Meter(RATE)
LADDER = {
    "match": "r r a r",
    "beam": "r r- a r",
    "burst": "r r* a r",
    "prism + gem": "j a @ r",
    "beam + beam": "j a r- r|",
    "beam + burst": "j a r- r*",
    "burst + burst": "j a r* r*",
    "prism + prism": "j a @ @",
}


class Tape:
    """The real `Speakers`, over OpenAL's wave writer. Its limiter is off, so that clipping would show."""

    def __init__(self, folder):
        self.path, config = folder / "output.wav", folder / "openal.ini"
        config.write_text(
            f"frequency={RATE}\nchannels=stereo\nsample-type=float32\noutput-limiter=false\n"
            f"[wave]\nfile={self.path}\n"
        )
        os.environ.update(ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(config))
        pyglet.options.audio, pyglet.options.shadow_window = ("openal",), False
        from greenhouse.app.platform.speakers import Speakers

        self._speakers = Speakers

    def __enter__(self):
        self.speakers = self._speakers()
        assert self.speakers.working, "OpenAL did not open"
        self._start = self._frames()
        return self

    def __exit__(self, *_):
        assert self.speakers.working, "the device failed"
        self.speakers.close()
        time.sleep(0.2)

    def run(self, seconds, cue, music, room, dt=1 / 60):
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self.speakers.keep_playing(cue, music, room)
            pyglet.app.platform_event_loop.dispatch_posted_events()
            time.sleep(dt)

    def _frames(self):
        return max(0, self.path.stat().st_size - self._header()) // 8

    def _header(self):
        with self.path.open("rb") as file:
            return file.read(200).find(b"data") + 8

    def take(self):
        """What was played since the last take."""
        start, self._start = self._start, self._frames()
        wave = np.fromfile(self.path, "<f4", 2 * (self._start - start), offset=self._header() + 8 * start)
        return wave.reshape(-1, 2).T


def decibels(size):
    return 20 * np.log10(max(size, 1e-9))


def lufs(wave):
    return METER.integrated_loudness(wave.T.astype(float))


def loudest_moment(wave):
    moment = int(0.4 * RATE)
    return max(lufs(wave[:, at : at + moment]) for at in range(0, wave.shape[1] - moment, RATE // 20))


def levels(wave):
    return f"{lufs(wave):.1f} LUFS, peak {decibels(np.abs(wave).max()):.1f} dBFS, {(np.abs(wave) >= 1).sum()} clipped"


def longest_silence(wave):
    sounding = np.flatnonzero(np.r_[1, np.abs(wave).max(axis=0), 1] > 1e-6)
    return (np.diff(sounding).max() - 1) / RATE


def play(tape, driver, cue, music, room, until):
    """Runs the real game in real time."""
    driver.services.feedback.speaker, before = tape.speakers.play, time.monotonic()
    while not until():
        tape.run(0.001, cue(), music, room)
        now = time.monotonic()
        driver.shell.update(now - before)
        before = now


def after(seconds):
    end = time.monotonic() + seconds
    return lambda: time.monotonic() > end


def ladder(tape, folder):
    for name, row in LADDER.items():
        driver = Driver()
        dots = ". . . . . . . ."
        pieces = " / ".join([f"{row} . . . .", "c v c v . . . .", *[dots] * 6])
        driver.play(parse_level(level_text(pieces)), 1)
        with tape:
            driver.services.feedback.speaker = tape.speakers.play
            driver.top.gesture.offer(Swap((0, 2), (0, 3)))
            play(tape, driver, Cue, 0, 0, after(3))
            wave = tape.take()
        print(f"{name}: loudest moment {loudest_moment(wave):.1f} LUFS; {levels(wave)}")


def bed(tape, folder):
    driver = Driver()
    screen = driver.play("garden/08", 1)
    game = screen.game

    def cue():
        return Cue("glasshouse", max(0, (6 - game.moves_left) / 5), game.outcome == "won")

    with tape:
        while game.outcome == "playing":
            play(tape, driver, cue, MUSIC, ROOM, after(2))
            screen.gesture.offer(hint(game))
            play(tape, driver, cue, MUSIC, ROOM, after(0.1))
            play(tape, driver, cue, MUSIC, ROOM, lambda: not screen.board.moving or driver.top is not screen)
        play(tape, driver, cue, MUSIC, ROOM, after(8))
        wave = tape.take()
    print(f"a bed, {game.outcome} in {wave.shape[1] / RATE:.0f} s: {levels(wave)}")
    spectrogram(wave).save(folder / "bed.png")


def din(tape, folder):
    big = [sound for sound in vars(effects).values() if isinstance(sound, effects.BigSound)]
    sounds = [*effects.FIRINGS.values(), *big, effects.MATCH]
    cue = Cue("orangery", 1)
    with tape:
        tape.run(3, cue, 1, 1)
        for gap in (0, 0.03, 0.1, 0.3):
            for sound in (*sounds, *[effects.FIRINGS["dawn"]] * 8):
                tape.speakers.play(sound, 0, 1)
                tape.run(gap, cue, 1, 1)
            tape.run(3, cue, 1, 1)
        print(f"every big effect at once, all volumes full: {levels(tape.take())}")


def tour(tape, folder):
    takes = []
    with tape:
        for theme in THEMES:
            tape.run(20, Cue(theme), MUSIC, ROOM)
            takes.append(tape.take())
            print(f"{theme}: {levels(takes[-1])}")
    wave = np.concatenate(takes, axis=1)
    print(f"longest dropout {longest_silence(wave[:, RATE:]) * 1000:.1f} ms")
    spectrogram(wave).save(folder / "tour.png")


def seams(tape, folder):
    """The music alone, since the room's noise would hide a click, at the window's slowest rate of updates."""
    steps = [(6, Cue(), 0.6), (1, Cue(), 0), (3, Cue(), 1), (2, Cue(), 0.3), (8, Cue("fernery"), 0.6)]
    steps += [(7, Cue("fernery", 0.2), 0.6), (7, Cue("fernery", 1), 0.6), (10, Cue("fernery", 1, True), 0.6)]
    with tape:
        for seconds, cue, volume in steps:
            tape.run(seconds, cue, volume, 0, dt=0.1)
        tape.speakers.play(effects.MATCH, 0, EFFECTS)
        tape.run(0.15, cue, 0, 0)
        tape.speakers.hush()
        tape.run(0.5, cue, 0, 0)
        wave = tape.take()
    spectrogram(wave).save(folder / "seams.png")
    cuts = (np.delete(wave[:, at : at + RATE], np.s_[999:1383], axis=1) for at in np.arange(10, 30) * RATE)
    print(
        f"sharpest break {decibels(sharpest_break(wave)):.0f} dBFS;"
        f" with 12 ms cut out of the recording, {decibels(median(map(sharpest_break, cuts))):.0f} dBFS"
    )


def cost(tape, folder):
    """Run it alone for a true figure of memory."""
    for volume in (0, MUSIC):
        with tape:
            memory, spent, began, frames = resident_megabytes(), time.process_time(), time.monotonic(), []
            while (seconds := time.monotonic() - began) < 30:
                start = time.perf_counter()
                tape.speakers.keep_playing(Cue(THEMES[int(seconds / 4)], seconds % 8 > 4), volume, volume)
                time.sleep(1 / 60)
                frames.append((time.perf_counter() - start - 1 / 60) * 1000)
            print(
                f"volume {volume}: {(time.process_time() - spent) / 0.3:.1f}% of a core,"
                f" {resident_megabytes() - memory:.1f} MB; a frame is late by {median(frames):.2f} ms,"
                f" {np.percentile(frames, 99):.1f} at the 99th centile and {max(frames):.1f} at worst"
            )
    with tape:
        tape.run(2, cue := Cue("orangery", 1), MUSIC, 0)
        tape.take()
        done, last, worst = after(20), time.perf_counter(), 0
        while not done():
            now = time.perf_counter()
            worst, last = max(worst, now - last), now
        tape.run(1, cue, MUSIC, 0)
        dropout = longest_silence(tape.take())
        print(
            f"main thread never idle: held up {worst * 1000:.1f} ms at worst; dropout {dropout * 1000:.0f} ms"
        )
        start = time.perf_counter()
        tape.speakers.close()
        print(f"closing takes {(time.perf_counter() - start) * 1000:.1f} ms")
        tape.speakers.working = True


def themes(tape, folder):
    """Five minutes of each, straight from the synthesiser."""
    for theme in THEMES:
        bars = written_out(Cue(theme), 300)
        piano_roll(bars[:60], theme).save(folder / f"roll-{theme}.png")
        music, room = (
            np.concatenate([maker.block(Cue(theme)) for _ in range(300 * RATE // BLOCK)], axis=1)
            for maker in (Music(1), RoomSound(1))
        )
        print(
            f"{theme}: music {lufs(music * MUSIC):.1f} LUFS, room {lufs(room * ROOM):.1f};"
            f" longest repeat {longest_repeat(bars)} bars of {len(bars)};"
            f" likeness {best_likeness(music[0], 5):.2f} and {best_likeness(room[0], 5):.2f}"
        )


def main():
    parts = {part.__name__: part for part in (cost, ladder, bed, din, tour, seams, themes)}
    if len(sys.argv) < 2 or set(sys.argv[2:]) - set(parts):
        sys.exit(__doc__)
    folder = Path(sys.argv[1]).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["GREENHOUSE_HOME"] = home
        tape = Tape(folder)
        for name in sys.argv[2:] or parts:
            parts[name](tape, folder)


if __name__ == "__main__":
    main()
