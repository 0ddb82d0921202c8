"""A bot playing in the real window, with every frame timed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from time import perf_counter, sleep
from typing import TYPE_CHECKING, Any

from greenhouse.app.memory import resident_megabytes
from greenhouse.app.screens.play import PlayScreen
from greenhouse.board.writes.stream import MAX_SEED
from greenhouse.bots.hints import hint
from greenhouse.components.moves import Move
from greenhouse.model import Level
from greenhouse.ui.profiler import Frame, percentiles, system_percentiles

if TYPE_CHECKING:
    from greenhouse.app.platform.window import Window

FRAME = 1 / 60


def run_frame(window: Window) -> Frame | None:
    """One frame, as the window's own loop runs it. None once the window has been closed."""
    start = perf_counter()
    profiler = window.shell.services.profiler
    # pyglet's loop sets this too. Otherwise the drawing would be put off until the next frame's events.
    window._enable_event_queue = False
    window.dispatch_events()
    if not window.closed:
        window.dispatch_event("on_update", start - profiler.frame.start if profiler.frame else FRAME)
    if window.closed:
        return None
    window.draw(FRAME)
    sleep(max(0, FRAME - (perf_counter() - start)))
    return profiler.frame


def watch_move(window: Window, play: PlayScreen, move: Move | None) -> Iterator[Frame]:
    """Make a move, and yield each frame until the board is still. It stops early if the window is closed."""
    shell = window.shell
    shell.wake()  # as a player's input would, so that ambient motion is drawn too
    if move:
        play.gesture.offer(move)
    shell.services.profiler.begin_frame()
    while play.board.moving and shell.top is play and (frame := run_frame(window)):
        yield frame
    # The last frame ends here, not after the bot's next thought.
    shell.services.profiler.begin_frame()


def watch_bot(window: Window, level: Level, moves: int) -> list[Frame]:
    """The frames in which something moved. The bot thinks between frames, and starts again when a game ends."""
    shell, made = window.shell, 0
    frames: list[Frame] = []
    shell.services.profiler.switch(True)
    play = None
    while made < moves and shell.services.running:
        if play is None or play.game.outcome != "playing":
            if play:
                play.leave()
            play = shell.games.begin(level, level.random_seed + made & MAX_SEED, intro=False)
            play.board.hurry()
            run_frame(window)
        while shell.top is not play:
            shell.screens.pop()
        frames += watch_move(window, play, hint(play.game))
        made += 1
        if window.closed:
            break
        play.board.hurry()
    return frames


def summary_of(frames: Sequence[Frame]) -> dict[str, Any]:
    pauses = [span.seconds for frame in frames for span in frame.collections]
    return {
        "frames": len(frames),
        "frames_a_second": round(len(frames) / (sum(frame.length for frame in frames) or 1), 1),
        "python_ms": percentiles(frame.python for frame in frames),
        "update_ms": percentiles(frame.update for frame in frames),
        "draw_ms": percentiles(frame.draw for frame in frames),
        "waiting_ms": percentiles(frame.waiting for frame in frames),
        "gc_ms": percentiles(pauses),
        "draw_calls_max": max((frame.draw_calls for frame in frames), default=0),
        "sprites_max": max((frame.sprites for frame in frames), default=0),
        "memory_mb": round(resident_megabytes() or 0) or None,
        "systems": system_percentiles(frames),
    }
