"""Each wing's map, ruined and restored, on one sheet and singly.

python -m tools.wing_sheet FOLDER [--size 800x600] [--text 200] [--contrast] [--bare] [--style 1]
"""

import argparse

from greenhouse.modes.garden.wing_map import WingMap
from greenhouse.modes.garden.wings import wings
from tools.contact_sheet import studio_as_asked, tiled
from tools.samples import award


def restore(profile, wing, style=0):
    for repair in wing.repairs:
        profile.keep_repair(wing.key(repair), repair.styles[style].name if repair.styles else "")
    for mark in (f"finished.{wing.scene}", f"restored.{wing.scene}", "notebook"):
        profile.first_time(mark)


def photograph(studio, wing, bare=False):
    studio.home()
    studio.shell.screens.push(screen := WingMap(studio.shell.services, wing))
    if bare:
        screen.draw = lambda canvas: None
    return studio.picture()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bare", action="store_true", help="the scenes alone")
    parser.add_argument("--style", type=int, default=0)
    studio, options = studio_as_asked(parser)
    services, shots = studio.shell.services, {}
    width, height = services.size
    for wing in wings():
        shots[f"{wing.scene}-ruined"] = photograph(studio, wing, options.bare)
        award(services.profile, [3] * wing.beds[-1])
        restore(services.profile, wing, options.style)
        shots[f"{wing.scene}-restored"] = photograph(studio, wing, options.bare)
    for name, shot in shots.items():
        shot.save(options.folder / f"{name}.png")
    ordered = [*list(shots.values())[::2], *list(shots.values())[1::2]]
    tiled(ordered, 4, (640, 640 * height // width)).save(options.folder / "sheet.png")


if __name__ == "__main__":
    main()
