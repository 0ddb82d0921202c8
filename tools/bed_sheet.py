"""Every bed of a campaign on one sheet: python -m tools.bed_sheet [--folder walled] FILE [FIRST LAST]"""

import argparse

from greenhouse.levels.library import numbered_names
from tools.contact_sheet import tiled
from tools.studio import Studio


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", default="garden")
    parser.add_argument("file")
    parser.add_argument("first", type=int, nargs="?", default=1)
    parser.add_argument("last", type=int, nargs="?")
    options = parser.parse_args()
    studio, shots = Studio(), []
    for name in numbered_names(options.folder)[options.first - 1 : options.last]:
        screen = studio.play(name)
        view, level = screen.board.view, screen.level
        corners = (*view.pixel(-0.4, -0.4), *view.pixel(level.cols + 0.4, level.rows + 0.4))
        shots.append(studio.picture().crop(corners))
    tiled(shots, 4 if len(shots) <= 12 else 8, (480, 420) if len(shots) <= 12 else (250, 230)).save(
        options.file
    )


if __name__ == "__main__":
    main()
