"""Make the pictures in docs/images from the real game: python -m tools.screenshots"""

from pathlib import Path
from time import sleep

from greenhouse import Swap, hint, load_level
from greenhouse.app.platform.bot_run import watch_move
from greenhouse.components.traits import Colour
from greenhouse.modes.garden.wings import wings
from greenhouse.storage.transfer import reset_profile
from tools.contact_sheet import tiled
from tools.samples import award
from tools.scenes import SCENES
from tools.studio import Studio
from tools.wing_sheet import photograph, restore

IMAGES = Path(__file__).parent.parent / "docs/images"
KEPT = ("cascade", "tracing", "pills_morning", "story_as_text", "grafts", "review", "editor")


def animation(studio):
    """A prism swapped with a beam."""
    studio.home()
    studio.shell.games.begin(load_level("garden/06"), intro=False)
    board, catalog = studio.shell.top.board, studio.shell.services.catalog
    board.game.world.set((3, 3), catalog["prism"].make())
    board.game.world.set((3, 4), catalog["beam"].make(Colour("azure")))
    board.refresh()
    studio.run(1)
    frames = []
    for number in range(44):
        if number == 4:
            studio.make(Swap((3, 3), (3, 4)), hurry=False)
        studio.run(1 / 15)
        frames.append(studio.picture().resize((512, 320)))
    return frames


def wing_pictures(studio):
    profile = studio.shell.services.profile
    reset_profile(profile)
    ruined = [photograph(studio, wing, bare=True) for wing in wings()]
    for wing in wings():
        award(profile, [3] * wing.beds[-1])
        restore(profile, wing)
        if wing == wings()[0]:
            for page in range(len(wing.essentials)):
                profile.first_time(f"page.{wing.scene}.{page}")
            photograph(studio, wing).save(IMAGES / "glasshouse.jpg", quality=85)
    restored = [photograph(studio, wing, bare=True) for wing in wings()]
    tiled(ruined + restored, 4, (480, 301)).save(IMAGES / "wings.jpg", quality=85)


def pack_picture(studio):
    """The scene has a few quick games in place of a rating, so this waits for a real one."""
    SCENES["pack_page"](studio)
    rating = studio.shell.top.rating
    rating.close()
    studio.press("Rate")
    while rating.busy:
        sleep(0.05)
        rating.update()
    studio.picture().save(IMAGES / "pack_page.jpg", quality=80)


def hud_picture(studio):
    """The frame stats, over the frames of a few real moves."""
    play = studio.play("garden/12")
    studio.shell.act("stats")
    studio.picture()
    for _ in range(3):
        list(watch_move(studio.window, play, hint(play.game)))
    studio.draw()
    studio.picture().save(IMAGES / "hud.jpg", quality=85)
    studio.shell.act("stats")


def main():
    IMAGES.mkdir(exist_ok=True)
    studio = Studio()
    for name, scene in SCENES.items():
        scene(studio)
        studio.shell.services.toasts.waiting.clear()
        if name in KEPT:
            studio.picture().save(IMAGES / f"{name}.jpg", quality=80)
    hud_picture(studio)
    pack_picture(studio)
    wing_pictures(studio)
    frames = animation(studio)
    frames[0].save(
        IMAGES / "swap.webp", save_all=True, append_images=frames[1:], duration=67, quality=40, loop=0
    )


if __name__ == "__main__":
    main()
