"""Plant faults in a copy of the tree, one at a time, and see that a test notices each.

python -m tools.plant_faults rules [COUNT]    random small changes to the rule systems
python -m tools.plant_faults games [COUNT]    the same for the Year and its grafts, Zen and Lamplight
python -m tools.plant_faults protections      takes out each guard against a fault that players know
"""

import argparse
import ast
import os
import shutil
import subprocess
import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from random import Random

ROOT = Path(__file__).parent.parent
MEMORY_CAP = 3 * 2**30  # a planted fault can be an endless loop that allocates
RULES = {
    "rules": (
        ("systems/rules/*.py", "modes/weave/folding.py", "modes/weave/stack.py", "modes/pills/dosing.py"),
        "systems pieces test_properties.py games/test_grafts.py",
    ),
    "games": (("modes/*/rules.py", "modes/year/state.py", "modes/year/grafts/*.py"), "games"),
}
"""The files to change, and the tests that should notice."""
PICTURES = ("emblems.py",)
"""They lie among the rules, but only paint."""
PATIENCE = 60
ENDLESS = "a test that never ends"
SWAPS = {
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.BitAnd: ast.BitOr, ast.BitOr: ast.BitAnd, ast.And: ast.Or,
    ast.Or: ast.And, ast.GtE: ast.Gt, ast.Gt: ast.GtE, ast.LtE: ast.Lt, ast.Lt: ast.LtE, ast.Eq: ast.NotEq,
}  # fmt: skip
PROTECTIONS = [
    (
        "the picture saved as the game",
        "play/controller.py",
        "            while self.game.step():\n                pass\n",
        "",
        "play",
    ),
    (
        "input racing animation",
        "play/frame.py",
        " and not stage[Engine].beat_due and stage_is_ready(stage)",
        "",
        "app/test_play.py",
    ),
    (
        "gravity that never ends",
        "board/queries/segments.py",
        "passable & ~pieces,",
        "passable & ~pieces & ~passable << 17,",
        "test_properties.py",
    ),
    (
        "a dead board",
        "modes/garden/__init__.py",
        '"reshuffle": [reshuffle]',
        '"reshuffle": []',
        "systems/test_reshuffle.py test_properties.py",
    ),
    (
        "two rules meeting",
        "systems/rules/damage.py",
        "    protected = 0\n",
        "    reached &= ~sum(BIT[e.cell] for e in world.events(Formed))\n    protected = 0\n",
        "systems",
    ),
    ("state with no visible sign", "pieces/moss.py", "moss[Health].points > 1", "False", "art"),
    (
        "a level nobody played",
        "../data/levels/garden/03.toml",
        "random_seed = 303",
        "random_seed = 304",
        "test_game.py",
    ),
    (
        "a hint that disagrees with the rules",
        "modes/garden/bots.py",
        "-totals[move]",
        "totals[move]",
        "bots/test_hints.py",
    ),
    (
        "an unchecked write",
        "storage/database.py",
        '            connection.execute("ROLLBACK")',
        '            connection.execute("COMMIT")',
        "storage/test_faults.py",
    ),
    ("clocks", "storage/profile.py", ".astimezone(UTC)", "", "app/test_weave.py"),
    (
        "coordinate spaces",
        "app/platform/window.py",
        "return x * ratio,",
        "return x,",
        "app/test_window.py -k ratio",
    ),
    (
        "sparse pointer samples",
        "ui/gestures/tracing.py",
        "_SAMPLES_A_CELL = 8",
        "_SAMPLES_A_CELL = 0",
        "app/test_weave.py",
    ),
    (
        "keyboard layouts",
        "app/platform/x11.py",
        "_SYMBOLS.get(code, symbol)",
        "symbol",
        "app/test_window.py -k layouts",
    ),
    (
        "hardware taken for granted",
        "app/platform/controllers.py",
        "self.connected:\n            with suppress(Exception)",
        "self.connected:\n            with suppress()",
        "app/test_access.py",
    ),
    ("saves and mods", "formats/setup.py", "catalog.lacks(self.mods)", "None", "mods -k absent"),
    (
        "one slip ends a game",
        "play/controller.py",
        "return has_moves and",
        "return False and",
        "app/test_slips.py",
    ),
    (
        "presses meant for the last screen",
        "ui/press_guard.py",
        "(doubled and",
        "(False and",
        "app/test_slips.py",
    ),
    (
        "modifiers",
        "app/platform/keyboard.py",
        '"alt+": key.MOD_ALT | ',
        '"alt+": ',
        "app/test_slips.py -k altgr",
    ),
    (
        "acting in the background",
        "app/shell.py",
        "in_front = True, False",
        "in_front = True, True",
        "app/test_slips.py",
    ),
    (
        "wheels and trackpads",
        "modes/garden/wing_map.py",
        "int(round(self._wheeled, 3))",
        "int(notches // 1)",
        "app/test_slips.py",
    ),
    (
        "habits",
        "app/shell.py",
        "action in REPEAT_EVERY",
        'action in ("up", "down", "left", "right")',
        "app/test_slips.py",
    ),
    (
        "whose midnight",
        "progress/records.py",
        "saved_on(profile, saved.level, day_of(saved.started))",
        "profile.saved_game(saved.level)",
        "workshop/test_daily_bed.py",
    ),
    (
        "a blank where the data was",
        "storage/database.py",
        '"mode=ro&readonly_shm=1" if log.stat().st_size else "immutable=1"',
        '"mode=ro"',
        "storage/test_faults.py",
    ),
    (
        "counted twice",
        "storage/profile.py",
        "saved.id, saved.level, saved.name,",
        "uuid4().hex, saved.level, saved.name,",
        "storage/test_identity.py",
    ),
    (
        "a way back that is shut",
        "storage/exports.py",
        "    check_size(len(whole) + 1, LARGEST_FILE)\n",
        "",
        "storage/test_identity.py",
    ),
    (
        "shown text used as data",
        "workshop/unsaved.py",
        "= real_path(work.file)",
        "= work.file",
        "levels/test_as_saved.py",
    ),
    (
        "waiting on something else",
        "storage/store.py",
        "patience: float = 0)",
        "patience: float = 0.1)",
        "storage/test_faults.py",
    ),
    (
        "history on the hot path",
        "storage/schema.py",
        "ON games (level, finished)",
        "ON games (level)",
        "storage/test_identity.py",
    ),
    (
        "a level that the engine cannot finish",
        "levels/reader.py",
        "if not quick:",
        "if False:",
        "app/test_trouble.py",
    ),
    (
        "a pack that writes outside its folder",
        "workshop/receiving.py",
        "        check_names(packed)\n",
        "",
        "workshop/test_packs.py -k outside",
    ),
    (
        "a pack replaced by half of another",
        "workshop/receiving.py",
        "        try:\n            for name, raw in files",
        "        over = over and not set_aside(over)\n        try:\n            for name, raw in files",
        "workshop/test_packs.py -k failure_to_write",
    ),
    (
        "an older pack taken for a newer one",
        "workshop/receiving.py",
        "> packed.changed",
        "> 2**40",
        "workshop/test_packs.py -k older",
    ),
    (
        "stars left behind by a file",
        "workshop/own_files.py",
        "        profile.refile(stored_path(str(before)), stored_path(str(after)))\n",
        "",
        "workshop/test_my_beds.py",
    ),
    (
        "a code that does not name its mod",
        "workshop/sharing.py",
        "*bringing, ",
        "",
        "workshop/test_sharing.py -k brings",
    ),
    (
        "a path that names a server",
        "levels/beside.py",
        "is_network_path(Path(level.origin))",
        "False",
        "levels/test_network_paths.py",
    ),
    (
        "a translation that loses a number",
        "language/catalogs.py",
        "misfit(translation, source)",
        '""',
        "language/test_own_catalogs.py -k placeholder",
    ),
    (
        "a pack's words in another's level",
        "language/language.py",
        'if "." not in origin and not os.path.isabs(origin):',
        "if True:",
        "language/test_own_catalogs.py -k travels",
    ),
    (
        "an import that undoes a choice",
        "storage/rows.py",
        " WHERE excluded.chosen > chosen",
        "",
        "app/test_restoring.py -k export",
    ),
    (
        "grafts lost by a save",
        "formats/states.py",
        "world.put(with_grafts(level, grafted.names))",
        "pass",
        "games/test_year.py -k mixture",
    ),
    (
        "a save that names an unknown graft",
        "formats/states.py",
        'getattr(resource, "graft_names", ())',
        "()",
        "storage/test_damaged_states.py",
    ),
    (
        "a cascade that grafts keep going",
        "systems/rules/grafts.py",
        ">= LONGEST_CASCADE",
        "> 10**6",
        "games/test_grafts.py -k endless",
    ),
    (
        "a shared seed with other offers",
        "modes/year/rules.py",
        "unheld, year.dice,",
        "unheld, world[Score].points,",
        "games/test_year.py -k one_seed",
    ),
    (
        "a lantern that never goes out",
        "modes/lamplight/rules.py",
        "(OIL_IN_THE_CAN - flame.poured)",
        "OIL_IN_THE_CAN",
        "games/test_zen_and_lamplight.py -k oil",
    ),
    (
        "a review of moves that were not played",
        "bots/review.py",
        " or move_line(move, game) != line",
        "",
        "bots/test_review.py -k no_longer",
    ),
    (
        "a lesson held against the player",
        "bots/review.py",
        "if self._was_taught(move):",
        "if False:",
        "bots/test_review.py -k lesson",
    ),
]
"""Each is a name, a file, the text to replace, its replacement, and the tests to run."""


def pytest(copy, *arguments):
    command = [sys.executable, "-m", "pytest", "-x", "-q", "--tb=no", "-p", "no:cacheprovider", *arguments]
    return subprocess.run(
        command,
        cwd=copy,
        env={**os.environ, "PYTHONPATH": str(copy)},
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )


def arguments_for(tests):
    return [
        f"tests/{word}" if "-k" not in (previous, word) else word
        for previous, word in pairwise(["", *tests.split()])
    ]


def first_failure(copy, path, text, tests):
    """The test that notices, or None."""
    before = path.read_text()
    path.write_text(text)
    shutil.rmtree(path.parent / "__pycache__", ignore_errors=True)
    try:
        output = pytest(copy, *arguments_for(tests)).stdout
    except subprocess.TimeoutExpired:
        return ENDLESS
    finally:
        path.write_text(before)
        shutil.rmtree(path.parent / "__pycache__", ignore_errors=True)
    return next(
        (
            line.partition(" ")[2].partition(" - ")[0]
            for line in output.splitlines()
            if line.startswith(("FAILED", "ERROR"))
        ),
        None,
    )


def small_changes(copy, patterns, tests):
    for path in sorted(path for files in patterns for path in (copy / "greenhouse").glob(files)):
        if path.name in PICTURES:
            continue
        source = path.read_text()
        for number, original in enumerate(ast.walk(ast.parse(source))):
            operator = original.ops[0] if isinstance(original, ast.Compare) else getattr(original, "op", None)
            if type(operator) in SWAPS and " | None" not in ast.unparse(original):
                node = list(ast.walk(tree := ast.parse(source)))[number]
                if isinstance(node, ast.Compare):
                    node.ops[0] = SWAPS[type(operator)]()
                else:
                    node.op = SWAPS[type(operator)]()
                yield (f"{path.name}:{node.lineno} {ast.unparse(node)[:70]}", path, ast.unparse(tree), tests)


def stale_protections():
    """The names of those whose text is not in their file, or whose tests are gone."""
    return [
        name
        for name, file, old, _, tests in PROTECTIONS
        if not (path := ROOT / "greenhouse" / file).exists()
        or old not in path.read_text("utf-8")
        or not all((ROOT / word).exists() for word in arguments_for(tests) if word.startswith("tests/"))
    ]


def removed_protections(copy):
    assert not stale_protections(), f"these have moved: {stale_protections()}"
    for name, file, old, new, tests in PROTECTIONS:
        path = copy / "greenhouse" / file
        yield name, path, path.read_text().replace(old, new, 1), tests


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=[*RULES, "protections"])
    parser.add_argument("count", type=int, nargs="?", default=48)
    options = parser.parse_args()
    import resource  # Windows has none, and the tests import this module there too

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(
            ROOT, copy := Path(folder) / "copy", ignore=shutil.ignore_patterns(".*", "__pycache__")
        )
        if options.kind in RULES:
            faults = list(small_changes(copy, *RULES[options.kind]))
            faults = Random(1).sample(faults, min(len(faults), options.count))
        else:
            faults = list(removed_protections(copy))
        survivors, sound = 0, set()
        for name, path, text, tests in faults:
            failure = first_failure(copy, path, text, tests)
            # On a busy machine sound tests may run out of time too, which then raises here.
            blamed = tuple(arguments_for(tests)) if failure == ENDLESS else (failure,)
            if failure and blamed not in sound:
                assert pytest(copy, *blamed).returncode == 0, f"{blamed} fails with no fault planted"
                sound.add(blamed)
            survivors += failure is None
            print(f"{name}\n    {failure or 'SURVIVED'}", flush=True)
    print(f"{len(faults) - survivors} of {len(faults)} were noticed")
    sys.exit(bool(survivors))


if __name__ == "__main__":
    main()
