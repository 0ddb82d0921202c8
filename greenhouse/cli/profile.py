"""`greenhouse profile`: a bot plays in the window, and the frame times are printed."""

import json
import sys
import tempfile
from collections.abc import Iterable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from greenhouse.app.platform.bot_run import summary_of, watch_bot
from greenhouse.app.platform.launch import NoWindowError, open_window
from greenhouse.app.shell import Shell
from greenhouse.cli.console import fail, say, warn
from greenhouse.cli.levels import level_or_exit
from greenhouse.model import LevelError
from greenhouse.mods.loader import Mods


def profile_level(mods: Mods, name: str, moves: int, as_json: bool) -> None:
    """The bot's games are saved, since that is part of a frame's cost, but in a temporary profile."""
    level = level_or_exit(mods.catalog, name)
    with tempfile.TemporaryDirectory() as scratch, redirect_stdout(sys.stderr):
        shell = Shell(mods, log=warn, profile_folder=Path(scratch))
        try:
            window = open_window(shell)
            figures: dict[str, Any] = {
                "level": name,
                "renderer": window.gl_renderer,
                **summary_of(watch_bot(window, level, moves)),
            }
            window.close()
        except (LevelError, NoWindowError) as error:
            fail(str(error))
        finally:
            shell.close()
    if as_json:
        print(json.dumps(figures, indent=2))
        return
    say(
        f"{name}: {figures['frames']} moving frames, {figures['frames_a_second']} a second, on {figures['renderer']}"
    )
    say(
        f"At most {figures['draw_calls_max']} draw calls and {figures['sprites_max']} sprites. Memory: {figures['memory_mb'] or '?'} MB"
    )
    parts = {key.removesuffix("_ms"): ms for key, ms in figures.items() if key.endswith("_ms")}
    _print_times("ms a frame", parts.items())
    _print_times("systems, slowest first", sorted(figures["systems"].items(), key=lambda row: -row[1]["p50"]))


def _print_times(heading: str, rows: Iterable[tuple[str, dict[str, float]]]) -> None:
    say("")
    say(f"{heading:<28}{'median':>9}{'99th':>9}{'worst':>9}")
    for name, ms in rows:
        say(f"{name:<28}" + "".join(f"{value:9.2f}" for value in ms.values()))
