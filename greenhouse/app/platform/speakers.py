"""Sound through pyglet. With no device, or one that fails, the game is simply silent."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from time import monotonic
from typing import Any, Final

import numpy as np
import pyglet.media
from numpy.typing import NDArray
from pyglet.media.codecs import AudioData, AudioFormat, Source
from pyglet.media.drivers.base import AbstractAudioPlayer
from pyglet.media.player_worker_thread import PlayerWorkerThread

from greenhouse.components.sounds import Sound
from greenhouse.sound.cue import Cue
from greenhouse.sound.headroom import Headroom, envelope
from greenhouse.sound.music import Music
from greenhouse.sound.room import RoomSound
from greenhouse.sound.stream import BUFFER_SECONDS, BufferedStream, Synthesiser
from greenhouse.sound.synth import samples
from greenhouse.sound.waves import RATE, Samples, pcm

VOICES: Final = 16
"""The most effects that play at once."""
_GLIDE = 0.3
"""The seconds in which a stream's volume can go from full to nothing."""
_RECOVERY = 1.5
"""The seconds in which the music comes back after it has been ducked."""
_LATE = 0.15
"""The seconds that a device may lag behind what it is told."""

AbstractAudioPlayer.audio_buffer_length = BUFFER_SECONDS
# Its usual 20 ms between refills is for a far shorter buffer, and costs 1% of a core.
PlayerWorkerThread._nap_time = BUFFER_SECONDS / 10
# To keep time with video, pyglet drops or repeats samples when the device's clock drifts, which clicks.
AbstractAudioPlayer.audio_desync_time_minor = AbstractAudioPlayer.audio_desync_time_critical = 1e6


class _Feed(Source):
    """A pyglet source that plays what `read` returns. It is always stereo, since drivers give mono different gains."""

    def __init__(self, read: Callable[[int], bytes]) -> None:
        self.audio_format: Any = AudioFormat(2, 16, RATE)
        self._read = read

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        """A player rewinds a source that has ended."""

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        data = self._read(int(num_bytes) // 4 * 4)
        return AudioData(data, len(data)) if data else None


def _started(read: Callable[[int], bytes], volume: float) -> Any:
    player: Any = pyglet.media.Player()
    player.volume = volume
    player.queue(_Feed(read))
    player.play()
    return player


@lru_cache(maxsize=48)
def _effect(sound: Sound, rise: int) -> tuple[NDArray[np.int16], Samples]:
    """An effect's samples, and its envelope."""
    wave = samples(sound, rise)
    return pcm(wave), envelope(wave)


class _Channel:
    """The music, or the room's sound. It has no thread until it is first heard, and no player while it is silent."""

    def __init__(self, synthesiser: Callable[[], Synthesiser]) -> None:
        self._synthesiser = synthesiser
        self._stream: BufferedStream | None = None
        self._player: Any = None
        self._volume = self._wanted = self._silent_for = 0.0

    @property
    def peak(self) -> float:
        return self._stream.peak * self._volume if self._stream else 0

    def keep(self, cue: Cue, volume: float, seconds: float) -> None:
        self._wanted = volume
        if self._stream:
            self._stream.cue = cue
        elif volume:
            self._stream = BufferedStream(self._synthesiser, cue)
        if self._player:
            self._glide(seconds)
        elif volume and self._stream and self._stream.ready:
            self._player = _started(self._stream.read, 0)

    def _glide(self, seconds: float) -> None:
        # However long the frame, a change takes a few steps.
        step = min(seconds / _GLIDE, 0.25)
        self._silent_for = 0 if self._volume or self._wanted else self._silent_for + seconds
        self._volume = min(max(self._wanted, self._volume - step), self._volume + step)
        if self._silent_for > _LATE:
            self._stop()

    def sound_at(self, share: float) -> None:
        """Play at this share of the volume."""
        if self._player and self._player.volume != self._volume * share:
            self._player.volume = self._volume * share

    def _stop(self) -> None:
        player, self._player = self._player, None
        if player:
            player.delete()

    def close(self) -> None:
        with suppress(Exception):
            self._stop()
        if self._stream:
            self._stream.close()


class Speakers:
    """Plays the effects, the music and the room's sound, and keeps their sum from clipping."""

    def __init__(self) -> None:
        driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
        self.working = driver is not None and "Silent" not in type(driver).__name__
        self._voices: list[tuple[float, Any]] = []
        self._headroom = Headroom()
        self._channels = _Channel(Music), _Channel(RoomSound)
        self._share = 1.0
        self._kept_at = monotonic()

    def play(self, sound: Sound, rise: int, volume: float) -> None:
        """A sound that finds every voice busy is dropped, since cutting one short would click."""
        if self.working and volume and len(self._voices) < VOICES:
            try:
                wave, peaks = _effect(sound, rise)
                volume = self._headroom.admit(peaks, volume, now := monotonic())
                self._duck(now, 0)
                player = _started(BytesIO(np.repeat(wave, 2).tobytes()).read, volume)
                self._voices.append((now + len(wave) / RATE + _LATE, player))
            except Exception:  # each driver fails in its own way
                self.close()

    def hush(self) -> None:
        """Silence the effects that are still ringing."""
        for _, player in self._voices:
            with suppress(Exception):
                player.volume = 0

    def keep_playing(self, cue: Cue, music_volume: float, room_volume: float) -> None:
        """To be called on every update. The volumes are from 0 to 1."""
        if self.working:
            now = monotonic()
            seconds, self._kept_at = now - self._kept_at, now
            try:
                self._free_voices(now)
                for channel, volume in zip(self._channels, (music_volume, room_volume), strict=True):
                    channel.keep(cue, volume, seconds)
                self._duck(now, seconds)
            except Exception:
                self.close()

    def _duck(self, now: float, seconds: float) -> None:
        """The music and the room dip at once under an effect that needs their headroom, and come back slowly."""
        needed = sum(channel.peak for channel in self._channels) or 1e-9
        self._share = min(1, self._share + seconds / _RECOVERY, self._headroom.spare(now) / needed)
        for channel in self._channels:
            channel.sound_at(self._share)

    def _free_voices(self, now: float) -> None:
        for end, player in self._voices:
            if end <= now:
                player.delete()
        self._voices = [(end, player) for end, player in self._voices if end > now]

    def close(self) -> None:
        self.working = False
        for channel in self._channels:
            channel.close()
        for _, player in self._voices:
            with suppress(Exception):
                player.delete()
        self._voices = []
