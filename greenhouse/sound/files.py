"""A sound from a mod's own file."""

import logging
import os
from io import BytesIO

import numpy as np

from greenhouse.components.sounds import Note, Sound
from greenhouse.files.paths import beside_caller
from greenhouse.files.text import KIB, FileError, printable, read_bytes
from greenhouse.sound.synth import LONGEST, Recorded
from greenhouse.sound.waves import RATE

LARGEST_FILE = 4 * KIB**2
_MOST_SAMPLES = 4_000_000
_PLACEHOLDER = (Note("wood", 0, length=0.1), Note("wood", 0, 0.12, 0.1))


def sound_file(path: str | os.PathLike[str], volume: float = 1) -> Sound:
    """From a WAV, OGG, FLAC or MP3 file. One that cannot be used gives a warning, and two knocks."""
    file = beside_caller(path)
    try:
        return Recorded((), volume, _decoded(read_bytes(file, LARGEST_FILE)))
    except FileError as error:
        logging.getLogger("greenhouse").warning("greenhouse: the sound %s %s", printable(str(file)), error)
        return Sound(_PLACEHOLDER, volume)


def _decoded(raw: bytes) -> bytes:
    """A sound file's contents as one channel of 32-bit floats, at the game's own sample rate."""
    # Imported late, since few mods have a sound file.
    import soundfile  # type: ignore[import-untyped]

    try:
        with soundfile.SoundFile(BytesIO(raw)) as file:
            rate = file.samplerate
            if file.frames > LONGEST * rate:
                raise FileError(f"is longer than the limit of {LONGEST:g} seconds")
            if file.frames * file.channels > _MOST_SAMPLES:
                raise FileError(f"has more than the limit of {_MOST_SAMPLES:,} samples")
            wave = file.read(file.frames, dtype="float32", always_2d=True).mean(axis=1)
    except soundfile.SoundFileError:
        raise FileError("is damaged, or is no WAV, OGG, FLAC or MP3 file") from None
    if (count := len(wave) * RATE // rate) < 2 or not np.isfinite(wave).all():
        raise FileError("is damaged or empty")
    resampled = np.fft.irfft(np.fft.rfft(wave), count) * count / len(wave)
    return bytes(resampled.astype(np.float32).data)
