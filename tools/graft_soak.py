"""Play random mixtures of grafts and weather, checking every move: python -m tools.graft_soak [MIXTURES]"""

import argparse
from random import Random

from greenhouse import parse_level
from greenhouse.components.events import Scored
from greenhouse.formats.states import load_state, save_state
from greenhouse.game import Engine
from greenhouse.modes.year.grafts import GRAFTS
from greenhouse.systems.rules.grafts import LONGEST_CASCADE
from tools.invariants import check_settled
from tools.samples import state, year_text

COLOURS = ["ruby", "azure", "citrine", "violet", "jade", "pearl"]


def soak(seed):
    """The longest cascade of one year. With as few as three colours, cascades run into their limit."""
    dice = Random(seed)
    held = dice.sample([graft.name for graft in GRAFTS], 6)
    keys = f"colours = {dice.sample(COLOURS, dice.choice((3, 4, 5, 6, 6, 6)))}"
    game, longest = Engine(parse_level(year_text(f"start_with = {held}\nharshness = 2", 3000, keys)), seed), 0
    while moves := game.legal_moves():
        resumed = Engine.at(load_state(save_state(game.world), game.level))
        events = game.play(move := dice.choice(moves))
        resumed.play(move)
        check_settled(game)
        assert state(resumed) == state(game), f"seed {seed} plays on differently from a save"
        longest = max((longest, *(event.cascade for event in events if isinstance(event, Scored))))
    assert longest <= LONGEST_CASCADE + 2, f"seed {seed} has a cascade of {longest} steps"
    return longest


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mixtures", type=int, nargs="?", default=2000)
    longest = [soak(seed) for seed in range(parser.parse_args().mixtures)]
    reached = sum(steps >= LONGEST_CASCADE for steps in longest)
    print(
        f"{len(longest)} years. {reached} reached the limit, and the longest cascade had {max(longest)} steps."
    )


if __name__ == "__main__":
    main()
