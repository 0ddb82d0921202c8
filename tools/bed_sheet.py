"""Every bed of the campaign on one sheet: python -m tools.bed_sheet FILE [FIRST LAST]"""

import sys

from greenhouse.storage.campaign import beds
from tools.contact_sheet import tiled
from tools.studio import Studio


def main():
    studio, shots = Studio(), []
    first, last = map(int, sys.argv[2:] or (1, len(beds())))
    for name in beds()[first - 1 : last]:
        screen = studio.play(name)
        view, level = screen.board.view, screen.level
        corners = (*view.pixel(-0.4, -0.4), *view.pixel(level.cols + 0.4, level.rows + 0.4))
        shots.append(studio.picture().crop(corners))
    tiled(shots, 4 if len(shots) <= 12 else 8, (480, 420) if len(shots) <= 12 else (250, 230)).save(
        sys.argv[1]
    )


if __name__ == "__main__":
    main()
