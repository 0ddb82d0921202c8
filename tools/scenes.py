"""A way to reach each screen, for screenshots and tests."""

import shutil
from dataclasses import replace

import greenhouse
from greenhouse.app.editor.screen import Editor
from greenhouse.app.screens.menu import LINKS
from greenhouse.app.screens.waiting import Waiting
from greenhouse.app.transfer.chooser import choose
from greenhouse.bots.trials import Trials
from greenhouse.catalog import BUILT_IN
from greenhouse.components.resources import Offer
from greenhouse.effects.staging import middle
from greenhouse.files.folders import data_folder, levels_folder
from greenhouse.language.words import english, words
from greenhouse.levels.library import shipped_file
from greenhouse.levels.packs import Pack
from greenhouse.levels.shelf import named_listing
from greenhouse.modes.pills.retelling import BRIEF
from greenhouse.modes.pills.sight import in_sight
from greenhouse.modes.pills.story import required_swaps
from greenhouse.modes.weave.bots import longest
from greenhouse.modes.weave.ghost import ghost_of
from greenhouse.play.forecast import forecast
from greenhouse.workshop.document import Document
from greenhouse.workshop.rating import jobs, play
from greenhouse.workshop.report import report
from greenhouse.workshop.sharing import levels_of, pack_code, share_code
from tools.samples import FIXTURES, add_shared, award, recorded_wins, year_text


def menu(studio):
    studio.home()


def cascade(studio):
    studio.play_until_firings("garden/12", 2)
    studio.run(1.55)


def won(studio):
    for name, (_, moves) in list(recorded_wins().items())[:7]:
        studio.play(name)
        studio.play_out(lambda game, moves=moves: moves[game.level.moves - game.moves_left])


def bed_map(studio):
    studio.home()
    studio.press("Map and repairs")


def repair_card(studio):
    bed_map(studio)
    studio.press("Light the lanterns")


def mending(studio):
    bed_map(studio)
    studio.press("Light the stove")
    studio.press("Do it")
    studio.run(1.2)


def notebook(studio):
    bed_map(studio)
    studio.press("A new page of the notebook")


def _finished(studio, beds):
    award(studio.shell.services.profile, [2] * beds)
    bed_map(studio)
    studio.run(3)


def wing_finished(studio):
    _finished(studio, 12)


def dawn(studio):
    _finished(studio, 48)
    for _ in range(2):
        studio.press("Next")


def credits(studio):
    for _ in range(2):
        studio.press("Next")


def morning(studio):
    menu(studio)


def walled_garden(studio):
    studio.press("The Walled Garden")


def walled_bed(studio):
    studio.play("walled/11")


def intro(studio):
    studio.home()
    studio.shell.games.open("garden/12")


def board(studio):
    studio.play("garden/10")
    studio.shell.act("hint")
    studio.shell.act("down")
    studio.run(1)


def moth_aimed(studio):
    screen = studio.play("garden/38")
    move = max(screen.game.legal_moves(), key=lambda move: len(forecast(screen.game, move)))
    source, target = (screen.board.view.pixel(*middle(cell)) for cell in move.cells)
    screen.press(*source)
    screen.release(*source)
    screen.point(*target)
    studio.run(0.3)


def pause(studio):
    studio.play("garden/06")
    studio.shell.act("pause")


def lost(studio, bed="garden/12"):
    studio.play(bed)
    studio.play_out(lambda game: game.legal_moves()[0])


def lost_board(studio):
    studio.play("garden/19")
    studio.play_out(lambda game: game.legal_moves()[0])
    studio.press("See the board")
    studio.run(0.2)


def lost_thrice(studio):
    award(studio.shell.services.profile, [1] * 7)
    for _ in range(3):
        lost(studio, "garden/08")


def piece_card(studio):
    studio.home()
    studio.shell.games.open("garden/09")
    studio.run(1)
    studio.shell.act("confirm")
    studio.run(1)


def lesson(studio):
    """A trial has it whatever the profile has seen."""
    studio.home()
    studio.shell.games.try_out(greenhouse.load_level("garden/02"))
    studio.run(1.2)


def pairing_card(studio):
    from_pause("Almanac")(studio)
    studio.press("Pairings")
    studio.press("Vine Beam + Bloom Burst")
    studio.run(1)


def special_selected(studio):
    screen = studio.play("garden/05")
    screen.gesture.cursor = (3, 2)
    for action in ("right", "left", "confirm"):
        studio.shell.act(action)
    studio.run(1)


def from_pause(name):
    def scene(studio):
        pause(studio)
        studio.press(name)

    scene.__name__ = name.lower()
    return scene


def past_games(studio):
    studio.home()
    studio.shell.games.open("garden/01")
    studio.press("Past games")


def replay(studio):
    lost(studio)
    studio.press("Watch again")
    studio.run(2)


def weave_intro(studio):
    studio.home()
    studio.shell.games.open("weave/endless")


def weave_coach(studio):
    weave_intro(studio)
    for action in ("confirm", "down"):
        studio.run(1)
        studio.shell.act(action)
    studio.run(1)


def _end_run(studio):
    studio.shell.act("pause")
    studio.press("End run")
    studio.press("End run")


def weave_best(studio):
    """The card after a run that beats a short one."""
    for weaves in (2, 45):
        screen = studio.play("weave/zen", seed=3)
        screen.session.saved.ranked = True
        for _ in range(weaves):
            studio.make(longest(screen.game, 8))
        _end_run(studio)
    studio.run(2)


def weave_pause(studio):
    studio.play("weave/zen", seed=3)
    studio.shell.act("pause")


def palettes(studio):
    weave_pause(studio)
    studio.press("Palettes")


def tracing(studio):
    """Late in a run, with a path that resonates half made."""
    screen = studio.play("weave/endless", seed=3)
    game = screen.game
    while game.status()["weaves"] < 104:
        studio.make(longest(game, 6))
    while len(ghost_of(game, path := greenhouse.hint(game)).links) < 2:
        studio.make(path)
    studio.shell.services.toasts.waiting.clear()
    studio.run(2)
    screen.press(*screen.board.view.pixel(*middle(path.cells[0])))
    for cell in path.cells:
        screen.drag(*screen.board.view.pixel(*middle(cell)))


def daily_result(studio):
    studio.play("weave/daily")
    studio.play_out(lambda game: game.legal_moves()[0])
    studio.shell.services.toasts.waiting.clear()


def pills_intro(studio):
    studio.home()
    studio.shell.games.open("pills/week")


def dose_card(studio):
    studio.play("pills/week", seed=2)


def _weighing(studio, name, moves):
    """A swap that would take wrong tokens too, aimed but not let go."""
    screen = studio.play(name, seed=2)
    for _ in range(moves):
        studio.make(greenhouse.hint(screen.game))
    studio.run(2)
    if studio.shell.top is not screen:
        studio.shell.screens.pop()
    swap = max(
        required_swaps(screen.board.game.world),
        key=lambda swap: len(in_sight(Trials(screen.game), swap).over),
    )
    screen.press(*screen.board.view.pixel(*middle(swap.source)))
    screen.drag(*screen.board.view.pixel(*middle(swap.target)))
    studio.run(1)


def pills_morning(studio):
    _weighing(studio, "pills/week", 6)


def pills_evening(studio):
    _weighing(studio, "pills/week", 3)


def retelling(studio):
    _weighing(studio, "pills/catch", 2)


def _story_as_text(studio, *changes):
    """The brief's example, and then the same with these changes saved."""
    studio.home()
    text = "format = 1" + BRIEF.read_text(encoding="utf-8").partition("\nformat = 1")[2]
    (path := levels_folder().with_name("market-garden.toml")).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    services = studio.shell.services
    opener, services.open_outside = services.open_outside, lambda path: True
    studio.shell.screens.go("as_text", str(path))
    # The bot's processes would outlast the scene.
    studio.shell.top.rating.update = lambda: False
    for old, new in changes:
        path.write_text(text := text.replace(old, new, 1), encoding="utf-8")
    studio.run(0.5)
    services.open_outside = opener


def story_as_text(studio):
    _story_as_text(studio)


def story_with_mistakes(studio):
    _story_as_text(
        studio,
        ('name = "Pea"', 'name = "Bean"'),
        ('"leaf"', '"apple"'),
        ("[1, 2, 3]", "[1-3]"),
        ("is making", "is\nmaking"),
    )


def week_done(studio):
    studio.play("pills/week", seed=2)
    studio.play_out()


def editor(studio):
    studio.home()
    studio.shell.screens.push(
        Editor(studio.shell.services, Document("garden/12", studio.shell.services.catalog))
    )


def editor_losses(studio):
    studio.home()
    document = Document("garden/21", studio.shell.services.catalog)
    studio.shell.screens.push(editor := Editor(studio.shell.services, document))
    games = [play(job) for job in jobs(document.level, "random", 6)]
    editor.bots.rating = rated(editor.bots.rating, [document.level], [{"random": games}])
    studio.shell.top.controls()[-3].act("left")
    studio.press("Losses")
    studio.run(1)


def rated(rating, levels, played):
    """With these games in, and no more to come."""
    rating.rate(*levels)
    for place, level in enumerate(levels):
        rating.pass_over(place)
        rating.played[place], rating.reports[place] = played[place], report("", level, played[place])
    return rating


def editor_lesson(studio):
    studio.home()
    studio.shell.screens.go("editor", Document("garden/13", studio.shell.services.catalog))
    studio.press("Details")
    studio.press("Lesson")


def lesson_cells(studio):
    studio.press("Add a step")


def editor_form(name):
    def scene(studio):
        editor(studio)
        studio.press(name)

    scene.__name__ = f"editor_{name.lower().split()[-1]}"
    return scene


def my_beds(studio):
    add_shared(share_code(greenhouse.load_level("garden/07")), studio.shell.services.catalog)
    (levels_folder() / "broken.toml").write_text('format = 1\nname = "Half a bed"')
    pack = Pack("", "Five Fine Beds", author="Ada", in_turn=True)
    names = [f"garden/{number:02}" for number in (2, 9, 16, 21, 30)]
    pack = replace(pack, beds=[named_listing(name, BUILT_IN) for name in names])
    add_shared(pack_code(pack, levels_of(pack, BUILT_IN)), BUILT_IN)
    studio.home()
    studio.press("My beds")


def pack_page(studio):
    my_beds(studio)
    studio.press("Edit")
    page = studio.shell.top
    studio.press("Rate")
    levels = levels_of(page.pack, BUILT_IN)
    rated(
        page.rating, levels, [{"hint": [play(job) for job in jobs(level, "random", 2)]} for level in levels]
    )


def pack_share(studio):
    studio.press("Share")
    studio.shell.top.rating.close()


def pack_shelf(studio):
    my_beds(studio)
    studio.press("Play")


def bed_deleted(studio):
    my_beds(studio)
    studio.press("Rename, duplicate, move or delete")
    studio.press("Delete")


def later_wing(studio):
    """With boosters in hand, if an earlier scene has won some stars."""
    studio.play("garden/48")
    studio.shell.services.toasts.waiting.clear()
    studio.shell.act("booster_1")
    studio.run(0.5)


def _year(studio, held, seed):
    """March is played to its harvest."""
    text = shipped_file("garden/year").read_text("utf-8").replace("[year]", f"[year]\nstart_with = {held}")
    studio.home()
    game = studio.shell.games.begin(greenhouse.parse_level(text), seed, intro=False).game
    studio.run(2)
    while not game.world.get(Offer):
        studio.make(greenhouse.hint(game))
    studio.run(3)


def grafts(studio):
    _year(studio, ["sunrise", "lens", "peat"], 4)


def no_room(studio):
    _year(studio, ["sunrise", "lens", "peat", "spring_tide", "rotation", "lantern_bearer"], 4)
    studio.shell.top.controls()[0].act("confirm")


def year_lost(studio):
    studio.play("garden/year6", seed=1)
    studio.play_out(lambda game: game.legal_moves()[0])


def flood(studio):
    text = year_text('weather = ["flood"]\nstart_with = ["peat"]', harvest=1)
    studio.home()
    game = studio.shell.games.begin(greenhouse.parse_level(text), 1, intro=False).game
    while game.status()["weather"] is None:
        game.play(game.legal_moves()[0])
    studio.shell.top.board.refresh()
    studio.run(2)


def _hinted(studio, name, moves):
    studio.play(name, seed=2)
    game = studio.shell.top.game
    for _ in range(moves):
        studio.make(greenhouse.hint(game))
    studio.run(0.5)


def zen(studio):
    _hinted(studio, "garden/zen", 4)


def lamplight(studio):
    _hinted(studio, "garden/timed", 4)


def lamplight_ended(studio):
    _end_run(studio)
    studio.run(1)


def _reviewed(studio):
    studio.press("Review")
    while not studio.shell.top.done:
        studio.run(0.1)


def weave_review(studio):
    studio.play("weave/endless", seed=2)
    for _ in range(7):
        studio.make(studio.shell.top.game.legal_moves()[0])
    _end_run(studio)
    studio.run(1)
    _reviewed(studio)


def weave_turning_point(studio):
    turning_point(studio)


def review(studio):
    studio.play("garden/04", seed=3)
    studio.play_out(lambda game: greenhouse.hint(game) if game.moves_left % 3 else game.legal_moves()[0])
    _reviewed(studio)


def turning_point(studio):
    studio.shell.top.controls()[0].act("confirm")
    studio.run(1)


def _done_waiting(studio):
    while isinstance(studio.shell.top, Waiting):
        studio.shell.update(0)


def exported(studio):
    from_menu("saves", "Saves")(studio)
    studio.press("Export my profile")
    _done_waiting(studio)


def choose_a_file(studio):
    """From a folder of its own, so that the developer's Downloads are in no picture."""
    folder = data_folder() / "Downloads"
    folder.mkdir(exist_ok=True)
    for name in ("laptop.json", "from Ada.json"):
        shutil.copy(FIXTURES / "export-v3.json", folder / name)
    from_menu("saves", "Saves")(studio)
    choose(studio.shell.services, "profile", folder)
    _done_waiting(studio)


def import_asked(studio):
    choose_a_file(studio)
    studio.press("laptop.json")
    _done_waiting(studio)


def imported(studio):
    import_asked(studio)
    studio.press("Import")
    _done_waiting(studio)


def from_menu(name, *buttons):
    def scene(studio):
        studio.home()
        for button in buttons:
            studio.press(button)

    scene.__name__ = name
    return scene


WITH_MORE_TO_SHOW = ("my_beds", "settings")
"""The menu's links that have scenes of their own. Any other gets a plain one."""
SCENES = {
    scene.__name__: scene
    for scene in (
        won,
        menu,
        bed_map,
        intro,
        board,
        cascade,
        special_selected,
        moth_aimed,
        later_wing,
        from_menu("second_wing", "Map and repairs", "Next wing"),
        piece_card,
        lesson,
        pairing_card,
        pause,
        *map(from_pause, ("Almanac", "Settings", "Controls")),
        lost,
        lost_board,
        lost_thrice,
        past_games,
        replay,
        weave_intro,
        weave_coach,
        weave_best,
        weave_pause,
        palettes,
        tracing,
        daily_result,
        pills_intro,
        dose_card,
        pills_morning,
        pills_evening,
        retelling,
        story_as_text,
        story_with_mistakes,
        week_done,
        from_menu("climates", "A Year"),
        grafts,
        no_room,
        year_lost,
        from_menu("graft_almanac", "A Year", "All grafts"),
        flood,
        zen,
        lamplight,
        lamplight_ended,
        weave_review,
        weave_turning_point,
        review,
        turning_point,
        editor,
        *map(editor_form, ("Details", "Add a goal", "Share")),
        editor_losses,
        editor_lesson,
        lesson_cells,
        my_beds,
        pack_page,
        pack_share,
        pack_shelf,
        bed_deleted,
        from_menu("weave_menu", "Numberweave"),
        from_menu("calendar", "Numberweave", "Calendar"),
        from_menu("best_runs", "Numberweave", "Best runs"),
        *(
            from_menu(route, english(words(label)))
            for route, label in LINKS.items()
            if route not in WITH_MORE_TO_SHOW
        ),
        from_menu("shelf", "My beds", "On the shelf"),
        repair_card,
        mending,
        notebook,
        from_menu("repairs", "Map and repairs", "Repairs"),
        wing_finished,
        dawn,
        credits,
        morning,
        walled_garden,
        walled_bed,
        exported,
        choose_a_file,
        import_asked,
        imported,
    )
}
