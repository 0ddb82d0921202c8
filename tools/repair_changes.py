"""How much of its scene each repair and each change of style alters: python -m tools.repair_changes [--size WxH]

The sky's light is held still, so that only the repair counts. It exits with 1 if any is too slight to notice.
"""

import argparse

import numpy as np

from greenhouse.art.scenes.painter import paint
from greenhouse.art.scenes.plan import plan_of
from greenhouse.art.scenes.setting import Setting
from greenhouse.modes.garden.wings import wings

PLAINLY = 24
"""Of 255, in some colour."""
LEAST = {"repair": 0.01, "style": 0.003, "ornament": 0.002}


def changed(wing, before, after, size):
    """The share of pixels that differ plainly."""
    light = plan_of(wing.scene).lights["restored"]
    one, other = (
        np.asarray(paint(Setting(wing.scene, frozenset(facts), light), size).image, int)
        for facts in (before, after)
    )
    return float((np.abs(one - other).max(axis=2) > PLAINLY).mean())


def trials(wing):
    """Each repair is made last of all, when there is most to hide it."""
    restored = {repair.name for repair in wing.essentials}
    for repair in wing.repairs:
        yield (
            "ornament" if repair.ornament else "repair",
            repair.name,
            restored - {repair.name},
            restored | {repair.name},
        )
        for style in repair.styles[1:]:
            yield "style", f"{repair.name}.{style.name}", restored, restored | {f"{repair.name}.{style.name}"}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="640x400")
    size, slight = tuple(map(int, parser.parse_args().size.split("x"))), 0
    for wing in wings():
        for kind, name, before, after in trials(wing):
            share = changed(wing, before, after, size)
            slight += share < LEAST[kind]
            print(
                f"{wing.scene} {kind} {name}: {share:.1%}{' (too slight)' * (share < LEAST[kind])}",
                flush=True,
            )
    raise SystemExit(bool(slight))


if __name__ == "__main__":
    main()
