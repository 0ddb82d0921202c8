"""Frames while scenes are being painted, against frames while none is: python -m tools.bench_painting [--size WxH]

A frame's time is all that the window spends on it before the flip, waiting for the painter included.
"""

import argparse
from time import perf_counter

import numpy as np

from greenhouse.app.memory import resident_megabytes
from greenhouse.modes.garden.wing_map import WingMap
from greenhouse.modes.garden.wings import wings
from tools.samples import award
from tools.studio import Studio
from tools.wing_sheet import restore


def visits(studio, frames, waits):
    """Each wing twice, with a repair between. Every frame is drawn, as in a cascade."""
    services = studio.shell.services
    for wing in wings():
        for restored in (False, True):
            if restored:
                restore(services.profile, wing)
            studio.home()
            studio.shell.screens.push(screen := WingMap(services, wing))
            screen.settings_ahead = lambda: ()
            began = perf_counter()
            yield frames["opening"]
            while not services.easel.has(screen.scenery().setting):
                yield frames["painting"]
            waits.append(perf_counter() - began)
            while not services.easel.settled:
                yield frames["fading in"]
            for _ in range(40):
                yield frames["at rest"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="1280x800")
    studio = Studio(tuple(map(int, parser.parse_args().size.split("x"))))
    window, services = studio.window, studio.shell.services
    award(services.profile, [3] * 47)
    services.profile.first_time("finished.water_house")
    studio.picture()
    frames, waits = {name: [] for name in ("at rest", "opening", "painting", "fading in")}, []
    calls = memory = 0
    for times in visits(studio, frames, waits):
        began = perf_counter()
        with services.easel.resting():
            window.on_update(1 / 60)
            window.on_draw()
        times.append((perf_counter() - began) * 1000)
        window.flip()
        calls, memory = max(calls, window.renderer.draw_calls), max(memory, resident_megabytes())
    for name, times in frames.items():
        middle, high, worst = np.percentile(times, (50, 99, 100))
        print(
            f"{name}: {len(times)} frames, median {middle:.1f} ms, 99th percentile {high:.1f}, worst {worst:.1f}"
        )
    print(f"a scene is ready in {min(waits):.1f} to {max(waits):.1f} s")
    print(f"at most {calls} draw calls, and {memory:.0f} MB")


if __name__ == "__main__":
    main()
