"""A short run of each of the long ones in tools/."""

import sys

import pytest

from greenhouse.workshop import background_rating
from tools import fuzz, kills, plant_faults, soak
from tools.monkey import Monkey


def test_a_monkey_finds_no_fault(monkeypatch):
    monkeypatch.setattr(background_rating, "jobs", lambda *order: [])
    monkey = Monkey(2)
    monkey.run(500)
    monkey.shell.close()
    assert monkey.screens["PlayScreen"] > 30 and len(monkey.screens) > 4


@pytest.mark.parametrize("name", fuzz.READERS)
def test_a_damaged_file_is_read_or_clearly_refused(name, tmp_path):
    assert fuzz.fuzz(fuzz.READERS[name], tmp_path, range(30))["read"] > 0


def test_a_kill_while_files_are_written_leaves_each_of_them_whole():
    kills.kill_writer_and_check(1)


def test_each_planted_fault_still_has_its_line_and_its_tests():
    assert plant_faults.stale_protections() == []


def test_games_on_random_levels_replay_alike_under_another_hash_seed(tmp_path):
    assert soak.soak(300, tmp_path, every=2)[0] >= 300
    soak.verify(sys.executable, tmp_path)
