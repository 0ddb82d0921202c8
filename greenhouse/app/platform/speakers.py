"""Sound through pyglet. With no device, or one that fails, the game is simply silent."""

import io
import wave
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from time import monotonic
from typing import Any

import pyglet.media
from pyglet.media.codecs import AudioData, AudioFormat, StreamingSource
from pyglet.media.codecs.wave import WaveDecoder

from greenhouse.components.sounds import Sound
from greenhouse.sound.pad import pad
from greenhouse.sound.synth import RATE, VOICES, pcm, samples


class _Loop(StreamingSource):
    """Wraps round within the stream, since a player that loops leaves a gap."""

    def __init__(self, data: bytes) -> None:
        self.audio_format: Any = AudioFormat(1, 16, RATE)
        self._data, self._place = data, 0

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        count = min(int(num_bytes) // 2 * 2, len(self._data))
        chunk = self._data[self._place : self._place + count]
        chunk += self._data[: count - len(chunk)]
        self._place = (self._place + count) % len(self._data)
        return AudioData(chunk, count, 0, count / 2 / RATE, [])


@lru_cache(maxsize=128)
def _source(sound: Sound, rise: int) -> Any:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(pcm(samples(sound, rise)))
    file.seek(0)
    return pyglet.media.load("effect.wav", file=file, streaming=False, decoder=WaveDecoder())


class Speakers:
    def __init__(self) -> None:
        driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
        self.working = driver is not None and "Silent" not in type(driver).__name__
        self._voices: list[tuple[float, Any]] = []
        self._pad: Any = None
        self._pad_volume = 0.0
        self._pad_samples = ThreadPoolExecutor(1).submit(lambda: pcm(pad())) if self.working else None

    def play(self, sound: Sound, rise: int, volume: float) -> None:
        """A sound that finds every voice busy is dropped, since cutting one short would click."""
        now = monotonic()
        self._voices = [(end, player) for end, player in self._voices if end > now]
        if self.working and volume and len(self._voices) < VOICES:
            try:
                source = _source(sound, rise)
                player = source.play()
                player.volume = volume
                self._voices.append((now + source.duration, player))
            except Exception:  # each driver fails in its own way
                self.close()

    def hush(self) -> None:
        """Silence the effects that are still ringing."""
        for _, player in self._voices:
            with suppress(Exception):
                player.volume = 0
        self._voices = []

    def keep_pad_at(self, volume: float) -> None:
        if volume == self._pad_volume or not (
            self.working and self._pad_samples and self._pad_samples.done()
        ):
            return
        try:
            if self._pad is None:
                self._pad = pyglet.media.Player()
                self._pad.queue(_Loop(self._pad_samples.result()))
            self._pad.volume = self._pad_volume = volume
            (self._pad.play if volume else self._pad.pause)()
        except Exception:
            self.close()

    def close(self) -> None:
        self.working = False
        for player in filter(None, (self._pad, *(player for _, player in self._voices))):
            with suppress(Exception):
                player.delete()
        self._pad, self._voices = None, []
