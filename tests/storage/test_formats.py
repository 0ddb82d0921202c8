"""Every format that is stored or exchanged has a version, and a sample that today's code still agrees with."""

import json
import shutil

import pytest
from typer.testing import CliRunner

from greenhouse import load_level
from greenhouse.catalog import BUILT_IN
from greenhouse.cli import review
from greenhouse.cli.commands import app
from greenhouse.formats import replays, states
from greenhouse.formats.replays import move_of, read_replay
from greenhouse.language import catalogs
from greenhouse.language.words import level_words
from greenhouse.levels import packs, reader
from greenhouse.progress import proofs
from greenhouse.storage import exports, placement, schema, settings
from greenhouse.storage.profile import Profile
from greenhouse.workshop import codes, sharing, unsaved
from tests.support import command
from tools.driver import Driver
from tools.samples import FIXTURES, add_shared

VERSIONS = {
    "catalog-v{}.po": catalogs.VERSION,
    "code-v{}.txt": codes.VERSION,
    "draft-v{}.json": unsaved.VERSION,
    "export-v{}.json": exports.VERSION,
    "level-v{}.toml": reader.FORMAT,
    "pack-v{}.ghpack": sharing.VERSION,
    "pack-v{}.toml": packs.FORMAT,
    "profile-v{}.sqlite": len(schema.MIGRATIONS),
    "replay-v{}.json": replays.VERSION,
    "review-v{}.json": review.VERSION,
    "settings-v{}.toml": settings.FORMAT,
    "window-v{}.json": placement.VERSION,
    "wins-v{}.json": proofs.VERSION,
}


@pytest.mark.parametrize("name", VERSIONS)
def test_each_version_has_a_sample(name):
    samples = {name.format(version) for version in range(1, VERSIONS[name] + 1)}
    assert samples <= {path.name for path in FIXTURES.iterdir()}


def saved_components():
    named = {
        (name, kind) for mode in BUILT_IN.modes for name, kind in states._named(BUILT_IN.for_mode(mode), mode)
    }
    return sorted(f"{name} {kind.version} ({', '.join(kind.__struct_fields__)})" for name, kind in named)


def test_the_names_versions_and_fields_of_saved_components_are_the_pinned_ones():
    """Saves hold all three. After a rename set `saved_as`; after changing fields, raise `version` and add `upgrade`."""
    assert saved_components() == (FIXTURES / "components.txt").read_text().splitlines()


@pytest.mark.parametrize(
    ("game", "level"),
    [
        ("year", "garden/year"),
        ("zen", "garden/zen"),
        ("lamplight", "garden/timed"),
        ("timed", "/levels/timed.toml"),
    ],
)
def test_a_save_of_each_newer_game_plays_on_as_its_replay_did(home, game, level):
    """They are in the file that a locked profile leaves. The year is at its second offer."""
    home.mkdir()
    shutil.copy(FIXTURES / "unwritten-v3.json", home / "unwritten-1.json")
    profile = Profile(pytest.fail)
    (saved,) = (saved for saved in profile.in_progress() if saved.level == level)
    session, lines = (
        profile.resume(saved.id, BUILT_IN),
        read_replay(FIXTURES / f"replay-v1-{game}.json").moves,
    )
    assert 0 < session.saved.position < len(lines)
    for line in lines[session.saved.position :]:
        session.play(move_of(line, session.game.level))
    assert session.saved.lines == lines
    profile.close()


def test_a_pack_brings_its_translation():
    folder, _ = add_shared((FIXTURES / "pack-v1-translated.ghpack").read_text(), BUILT_IN)
    settings.save_settings({"language": "de"})
    Driver()
    level = load_level(folder / "Orchard.toml")
    assert level_words(level.name, level.origin) == "Obstgarten"


def keys_of(value, path=""):
    """The path to each key of some JSON. The keys under `losses` and `systems` are data, and vary."""
    if isinstance(value, list):
        return {key for item in value for key in keys_of(item, path)}
    found = set()
    for key, inner in value.items() if isinstance(value, dict) and not path.endswith(".losses") else ():
        step = f"{path}.{'*' if path == '.systems' else key}"
        found |= {step, *keys_of(inner, step)}
    return found


def sample_keys(name):
    return keys_of(json.loads((FIXTURES / name).read_text()))


def test_a_review_prints_the_keys_of_its_version():
    printed = json.loads(
        CliRunner().invoke(app, ["review", str(FIXTURES / "replay-v1.json"), "--json"]).stdout
    )
    assert keys_of(printed) == sample_keys(f"review-v{printed['version']}.json")


def test_a_rating_prints_every_key_that_the_release_did():
    printed = command("rate", "garden/01", "--games", 2, "--bot", "random", "--json").stdout
    assert keys_of(json.loads(printed)) >= sample_keys("rate-v1.json")


def test_frame_statistics_have_every_key_that_the_releases_had(x_display):
    printed = command("profile", "garden/01", "--moves", 1, "--json").stdout
    assert keys_of(json.loads(printed)) >= sample_keys("frames-v1.json")
