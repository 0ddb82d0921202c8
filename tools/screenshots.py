"""Make the pictures in docs/images from the real game: python -m tools.screenshots"""

from pathlib import Path

from tools.scenes import SCENES, Studio

IMAGES = Path(__file__).parent.parent / "docs/images"
KEPT = ("cascade", "bed_map", "menu")


def main():
    IMAGES.mkdir(exist_ok=True)
    studio = Studio()
    for name, scene in SCENES.items():
        scene(studio)
        if name in KEPT:
            studio.picture().save(IMAGES / f"{name}.jpg", quality=86, subsampling=0)


if __name__ == "__main__":
    main()
