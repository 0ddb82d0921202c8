"""Every plant at each growth on one sheet: python -m tools.plant_sheet FILE [--height PIXELS] [--growths 0 3]"""

import argparse

import numpy as np
from PIL import Image, ImageDraw

from greenhouse.art.botany import grow, species
from greenhouse.art.brush import Paintbrush

GROUND = "#10282c"


def potted(name, growth, height, seed):
    brush = Paintbrush()
    if species()[name].wet:
        brush.at(0.2j).turned([(0.2, 0), (0.33, 0.1), (0.36, 0.2)], "#5d7f8c")
        brush.discs(0, 0.34, "#1d4f63", squash=0.2)
    else:
        brush.at(0.26j).turned([(0.17, 0), (0.23, 0.2), (0.25, 0.2), (0.25, 0.26)], "#b5623c")
        brush.discs(0, 0.24, "#33231a", squash=0.2)
    grow(brush, name, growth, np.random.default_rng(seed))
    size = round(height * 1.3), round(height * 1.36)
    return brush.image(-0.65 - 1.03j, size, height, fineness=3).convert("RGBA")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--height", type=int, default=90, help="of a plant, in pixels")
    parser.add_argument("--growths", type=int, nargs="+", default=[0, 1, 2, 3])
    parser.add_argument("--beds", type=int, nargs=2, default=[1, 48], metavar=("FIRST", "LAST"))
    parser.add_argument("--columns", type=int, default=12)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    beds = list(enumerate(species(), 1))[options.beds[0] - 1 : options.beds[1]]
    cells = [
        (
            f"{bed} {species()[name].title}" if growth == options.growths[0] else "",
            potted(name, growth, options.height, (options.seed, bed)),
        )
        for bed, name in beds
        for growth in options.growths
    ]
    width, height = cells[0][1].width, cells[0][1].height + 14
    sheet = Image.new("RGB", (width * options.columns, height * -(-len(cells) // options.columns)), GROUND)
    for number, (title, picture) in enumerate(cells):
        row, column = divmod(number, options.columns)
        sheet.paste(picture, (column * width, row * height), picture)
        ImageDraw.Draw(sheet).text((column * width + 4, (row + 1) * height - 14), title, "#9db8b0")
    sheet.save(options.file)


if __name__ == "__main__":
    main()
