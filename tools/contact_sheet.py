"""Every texture and every screen on a few sheets, to look at side by side.

python -m tools.contact_sheet FOLDER [--size 800x600] [--text 200] [--contrast] [--language de] [--only SCENE ...]
"""

import argparse
from pathlib import Path

from PIL import Image, ImageOps

from greenhouse.art import icons
from greenhouse.art.app_icon import app_icon
from greenhouse.art.pictures import Picture
from greenhouse.art.pieces import piece_picture
from greenhouse.components.traits import Colour, Countdown, Health, Rank
from greenhouse.model.declarations import looks_of
from tools.scenes import SCENES
from tools.studio import Studio

SCREENS_A_SHEET = 9


def every_look(catalog):
    for piece in catalog.pieces:
        looks = [[look] for look in looks_of(piece)] or [[]]
        looks += [[Health(2)]] if Health in piece.make() else []
        looks += [[Rank(n)] for n in (*range(2, 13), 20, 100)] if Rank in piece.make() else []
        looks += [[Countdown(2)]] if Countdown in piece.make() else []
        colours = [[Colour(name)] for name in catalog.colours] if piece.coloured else [[]]
        yield from (piece.make(*look, *colour) for look in looks for colour in colours)


def tiled(images, columns, size):
    sheet = Image.new("RGB", (columns * size[0], -(-len(images) // columns) * size[1]), "#0f2429")
    for number, image in enumerate(images):
        tile = ImageOps.contain(image.convert("RGBA"), (size[0] - 4, size[1] - 4), Image.Resampling.LANCZOS)
        sheet.paste(tile, (number % columns * size[0], number // columns * size[1]), tile)
    return sheet


def textures(catalog, dress):
    """In colour and large; then in grey, at the smallest size that a cell is drawn."""
    pictures = [piece_picture(bundle, catalog) for bundle in every_look(catalog)]
    pictures += [icon for icon in vars(icons).values() if isinstance(icon, Picture)]
    large = tiled([picture.image(96, dress) for picture in pictures] + [app_icon(128)], 14, (120, 120))
    small = tiled([picture.image(40, dress) for picture in pictures], 31, (54, 54)).convert("L")
    sheet = Image.new("RGB", (large.width, large.height + small.height))
    sheet.paste(large)
    sheet.paste(small, (0, large.height))
    return sheet


def studio_as_asked(parser):
    """Adds the options that every sheet has, and opens the window that they describe."""
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1280x800")
    parser.add_argument("--text", type=int, default=100)
    parser.add_argument("--contrast", action="store_true")
    parser.add_argument("--language", default="en")
    options = parser.parse_args()
    studio = Studio(tuple(map(int, options.size.split("x"))))
    studio.shell.services.change_settings(
        text_size=options.text, high_contrast=options.contrast, language=options.language
    )
    options.folder.mkdir(parents=True, exist_ok=True)
    return studio, options


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="*", choices=list(SCENES), default=list(SCENES))
    studio, options = studio_as_asked(parser)
    width, height = studio.shell.services.size
    textures(studio.shell.services.catalog, studio.shell.services.dress).save(options.folder / "textures.png")
    shots = []
    for name in options.only:
        SCENES[name](studio)
        studio.shell.services.toasts.waiting.clear()
        shots.append(studio.picture())
        shots[-1].save(options.folder / f"{name}.png")
    columns = 3 if width > height else 5
    size = 1980 // columns, 1980 // columns * height // width
    for start in range(0, len(shots), SCREENS_A_SHEET):
        sheet = tiled(shots[start : start + SCREENS_A_SHEET], columns, size)
        sheet.save(options.folder / f"screens-{start // SCREENS_A_SHEET + 1}.png")


if __name__ == "__main__":
    main()
