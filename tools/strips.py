"""Strips of frames, to judge how each size of event feels: python -m tools.strips FOLDER [NAME ...]"""

import argparse
from pathlib import Path

from PIL import ImageDraw

from greenhouse import Swap, parse_level
from tools.contact_sheet import tiled
from tools.studio import FRAME, Studio

BED = """
j v c p j v c p
c p j v c p j v
j v c p j v c p
c p j v c p j v
j v c p j v c p
c p j v c p j v
j v c p j v c p
c p j v c p j v
"""
"""Nothing in it matches, and it has no ruby or azure."""
SWAP = Swap((4, 3), (4, 4))
_THREE = {(4, 3): "r", (4, 5): "r", (4, 6): "r"}
MOMENTS = {
    "match": (_THREE, {}),
    "four": ({(4, 3): "r", (3, 4): "r", (5, 4): "r", (6, 4): "r"}, {}),
    "chain": (_THREE | {(3, 5): "a", (3, 6): "a", (4, 7): "a"}, {}),
    "beam": ({(4, 3): "r-"}, {}),
    "burst": ({(4, 3): "r*"}, {}),
    "prism": ({(4, 3): "@"}, {}),
    "beam+beam": ({(4, 3): "r-", (4, 4): "a|"}, {}),
    "burst+burst": ({(4, 3): "r*", (4, 4): "a*"}, {}),
    "beam+burst": ({(4, 3): "r-", (4, 4): "a*"}, {}),
    "prism+beam": ({(4, 3): "@", (4, 4): "j-"}, {}),
    "prism+prism": ({(4, 3): "@", (4, 4): "@"}, {}),
    "last_move": (_THREE, {"moves": 2}),
    "finale": (_THREE, {"moves": 9, "target": 3}),
}
"""What is set into the bed, and the level's figures."""


def level_for(name, finale=True, **figures):
    """A bed on which `SWAP` brings that moment about."""
    pieces, own = MOMENTS[name]
    figures = {"moves": 20, "target": 99} | own | figures
    rows = [
        " ".join(pieces.get((row, col), token) for col, token in enumerate(line.split()))
        for row, line in enumerate(BED.strip().splitlines())
    ]
    return parse_level(
        f'format = 1\nname = "{name}"\nmoves = {figures["moves"]}\nrandom_seed = 3\n'
        f"stars = [8000, 16000, 24000]\n{'finale = true' * finale}\n"
        f'[[goals]]\ntype = "collect"\ncolour = "ruby"\ntarget = {figures["target"]}\n'
        '[board]\npieces = """\n' + "\n".join(rows) + '\n"""\n'
    )


def strip(studio, name, every, most):
    """Each frame is marked with its time since the swap."""
    studio.home()
    play = studio.shell.games.begin(level_for(name), intro=False)
    studio.run(1)
    studio.make(SWAP, hurry=False)
    frames, seconds = [], 0
    while len(frames) < most and play.board.moving and studio.shell.top is play:
        studio.run(every)
        seconds += round(every / FRAME) * FRAME
        studio.shell.services.toasts.waiting.clear()
        frames.append(studio.picture())
        ImageDraw.Draw(frames[-1]).text((8, 4), f"{seconds:.2f}", "#ffff00", font_size=36)
    return frames


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", default=MOMENTS, help=", ".join(MOMENTS))
    parser.add_argument("--every", type=float, default=0.1, help="seconds between frames")
    parser.add_argument("--most", type=int, default=24, help="frames in a strip")
    parser.add_argument("--size", type=int, nargs=2, default=(800, 600))
    parser.add_argument("--calm", action="store_true", help="with reduced motion")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    studio = Studio(tuple(options.size))
    studio.shell.services.change_settings(reduced_motion=options.calm)
    for name in options.names:
        frames = strip(studio, name, options.every, options.most)
        tile = 480, 480 * options.size[1] // options.size[0]
        tiled(frames, 4, tile).save(options.folder / f"{name}.png")


if __name__ == "__main__":
    main()
