"""The game's random stream: one mulberry32 generator, which serves the rules and nothing else."""

from collections.abc import Sequence
from typing import Final, TypeVar

from greenhouse.components.resources import Stream
from greenhouse.ecs import World

T = TypeVar("T")

MAX_SEED: Final = 0xFFFFFFFF


def draws(world: World, things: Sequence[T], count: int) -> list[T]:
    """So many of the things, at random. Each uses up one output, even when there is only one choice."""
    state, among, drawn = world[Stream].state, len(things), []
    for _ in range(count):
        state = (state + 0x6D2B79F5) & 0xFFFFFFFF
        mixed = (state ^ state >> 15) * (state | 1) & 0xFFFFFFFF
        mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & 0xFFFFFFFF
        drawn.append(things[(mixed ^ mixed >> 14) * among >> 32])
    world.put(Stream(state))
    return drawn


def draw(world: World, things: Sequence[T]) -> T:
    """One of the things, at random."""
    try:
        return draws(world, things, 1)[0]
    except IndexError:
        raise IndexError("draw was given nothing to choose from") from None
    except TypeError:
        advice = "for a mask, write cells_of(mask)" if isinstance(things, int) else "write sorted(things)"
        raise TypeError(f"draw takes a list or a tuple; {advice}") from None


def shuffled(world: World, things: Sequence[T]) -> list[T]:
    order = list(things)
    for last in range(len(order) - 1, 0, -1):
        other = draw(world, range(last + 1))
        order[last], order[other] = order[other], order[last]
    return order
