"""Replays of the Year hold only moves, so what each graft and each weather does must never change."""

import pytest

from greenhouse.modes.year.grafts import GRAFTS
from greenhouse.modes.year.grafts.weather import WEATHERS
from tools.record_grafts import RECORD, played_with


@pytest.mark.parametrize("graft", [*GRAFTS, *WEATHERS], ids=lambda graft: graft.name)
def test_a_game_with_one_graft_plays_out_as_recorded(graft):
    assert played_with(graft) in RECORD.read_text().splitlines(), (
        "if it is new: python -m tools.record_grafts"
    )
