"""A saved state whose values have the right types, but that no game could have reached."""

import pytest

from greenhouse import load_level
from greenhouse.files.text import FileError
from greenhouse.formats.packing import pack, unpack
from greenhouse.formats.states import load_state, save_state
from greenhouse.game import Engine


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"month": 13}, "cannot be read"),
        ({"held": ["x"]}, "unknown graft"),
        ({"weather": ["x"]}, "unknown graft"),
    ],
)
def test_an_impossible_year_is_refused_as_it_loads(change, complaint):
    game = Engine(load_level("garden/year"))
    state = unpack(save_state(game.world), dict)
    next(fields for name, _, fields in state["resources"] if name == "Year").update(change)
    with pytest.raises(FileError, match=complaint):
        load_state(pack(state), game.level)
