"""An endless sound, which a thread synthesises a little before the device asks for it."""

from collections import deque
from collections.abc import Callable
from threading import Condition, Thread
from typing import Final, Protocol

import numpy as np

from greenhouse.sound.cue import Cue
from greenhouse.sound.waves import BLOCK, RATE, Samples, ease, pcm

BUFFER_SECONDS: Final = 0.6
"""How much is made in advance. More would ride out a longer stall, and answer a cue later."""

_FRAME = 4
"""The bytes in one 16-bit sample for each of two channels."""
_RESERVE = 256 * _FRAME
"""Bytes that are held back, so that there is always something to fade out."""


class Synthesiser(Protocol):
    """Whatever makes a stream's samples, a block at a time."""

    def block(self, cue: Cue) -> Samples: ...


class BufferedStream:
    """The buffer between a synthesiser and the device. Set `cue` to change what it plays."""

    def __init__(self, synthesiser: Callable[[], Synthesiser], cue: Cue) -> None:
        self.cue = cue
        self.peak = 0.0
        """The highest sample that is made and not yet heard. A device holds as much again as is kept here."""
        self._made = bytearray()
        self._broken_off = self._closed = False
        self._changed = Condition()
        self._thread = Thread(target=self._work, args=(synthesiser,), name="sound", daemon=True)
        self._thread.start()

    @property
    def ready(self) -> bool:
        """The buffer is full."""
        return len(self._made) > BUFFER_SECONDS * RATE * _FRAME + _RESERVE

    def read(self, size: int) -> bytes:
        """So many bytes of 16-bit stereo. It never waits: if too few are made, they fade into silence."""
        with self._changed:
            short = len(self._made) < size + _RESERVE
            data = bytes(self._made[:size])
            del self._made[:size]
            self._changed.notify()
        if short or self._broken_off:
            wave = np.frombuffer(data, np.int16).reshape(-1, 2).T.astype(np.float32)
            wave /= 32767
            fade = _RESERVE // _FRAME
            data = pcm(ease(wave, fade * self._broken_off, fade * short)).tobytes()
        self._broken_off = short
        return data.ljust(size, b"\0")

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join(0.2)

    def _work(self, synthesiser: Callable[[], Synthesiser]) -> None:
        source, peaks = synthesiser(), deque[float](maxlen=int(2 * BUFFER_SECONDS * RATE / BLOCK) + 3)
        while not self._closed:
            block = source.block(self.cue)
            peaks.append(float(np.abs(block).max()))
            self.peak, data = max(peaks), pcm(block).tobytes()
            with self._changed:
                self._made += data
                self._changed.wait_for(lambda: self._closed or not self.ready)
