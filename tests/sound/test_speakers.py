import threading
import time
from functools import partial
from itertools import pairwise

import numpy as np
import pytest

from greenhouse.files.folders import settings_file
from greenhouse.sound import effects
from greenhouse.sound.cue import Cue
from greenhouse.ui.settings import load_settings


class Player:
    def __init__(self, read, volume):
        self.read, self.volume, self.deleted = read, volume, False

    def delete(self):
        self.deleted = True


class Rig:
    """Real speakers, with a pretended device and clock. The music is seeded, since a quiet opening needs no dip."""

    def __init__(self, module, monkeypatch):
        self.players, self.now = [], 0
        monkeypatch.setattr(module, "monotonic", lambda: self.now)
        monkeypatch.setattr(module, "_started", self.start)
        monkeypatch.setattr(module, "Music", partial(module.Music, seed=0))
        self.speakers = module.Speakers()
        self.speakers.working = True

    def start(self, read, volume):
        self.players.append(Player(read, volume))
        return self.players[-1]

    def update(self, music, room=0, times=1):
        for _ in range(times):
            self.now += 0.1
            self.speakers.keep_playing(Cue(), music, room)

    def music(self):
        count = len(self.players)
        while len(self.players) == count and self.speakers.working:
            self.update(1)
            time.sleep(0.002)
        return self.players[-1]


@pytest.fixture
def module(x_display):
    from greenhouse.app.platform import speakers

    return speakers


@pytest.fixture
def rig(module, monkeypatch):
    rig = Rig(module, monkeypatch)
    yield rig
    rig.speakers.close()


def threads():
    return sum(thread.name == "sound" for thread in threading.enumerate())


@pytest.mark.parametrize(("working", "music", "count"), [(True, 0, 0), (False, 1, 0), (True, 1, 1)])
def test_only_what_can_be_heard_is_made(rig, working, music, count):
    rig.speakers.working, before = working, threads()
    rig.update(music)
    assert threads() - before == count


def test_music_fades_in_and_out_gives_up_its_player_when_silent_and_comes_back(rig):
    player, volumes = rig.music(), [0]
    assert player.volume == 0 and np.frombuffer(player.read(64000), np.int16).any()
    for volume in [1] * 5 + [0] * 8:
        rig.update(volume)
        volumes.append(player.volume)
    assert max(volumes) == 1 and max(abs(after - before) for before, after in pairwise(volumes)) <= 0.25
    assert player.deleted and player.volume == 0 and not rig.music().deleted


def test_music_holds_its_level_under_a_match_and_dips_under_a_din(rig):
    player = rig.music()
    rig.update(1, times=5)
    rig.speakers.play(effects.MATCH, 0, 0.8)
    assert player.volume == 1
    for _ in range(3):
        rig.speakers.play(effects.FIRINGS["dawn"], 0, 1)
    assert player.volume < 1
    rig.update(1, times=40)
    assert player.volume == 1


def test_voices_are_limited_and_given_back(rig, module):
    for _ in range(40):
        rig.speakers.play(effects.TICK, 0, 1)
    assert len(rig.players) == module.VOICES
    rig.update(0, times=10)
    rig.speakers.play(effects.TICK, 0, 1)
    assert [player.deleted for player in rig.players] == [True] * module.VOICES + [False]


@pytest.mark.parametrize("ask", [lambda rig: rig.speakers.play(effects.MATCH, 0, 1), Rig.music])
def test_a_device_that_fails_goes_silent(rig, module, monkeypatch, ask):
    rig.speakers.play(effects.MATCH, 0, 1)
    monkeypatch.setattr(module, "_started", lambda read, volume: 1 / 0)
    ask(rig)
    assert not rig.speakers.working and rig.players[0].deleted


@pytest.mark.parametrize(("text", "volumes"), [("ambient = 0", (0, 0)), ("ambient = 0\nmusic = 30", (30, 0))])
def test_music_starts_at_the_ambient_volume_of_an_older_file(home, text, volumes):
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().write_text(text)
    settings = load_settings(pytest.fail)
    assert (settings.music, settings.ambient) == volumes
