"""Seeded games on random boards."""

from hypothesis import given
from hypothesis import strategies as st

from greenhouse import IllegalMove, Swap
from greenhouse.board.queries.cover import free
from greenhouse.board.queries.runs import groups
from greenhouse.components.traits import PIECES, Fires, Heavy
from greenhouse.ecs.cells import cells_of, mask_of
from greenhouse.ecs.snapshots import Snapshot
from greenhouse.game import Engine
from tools.invariants import check_settled
from tools.samples import play_at_random, random_level, state

seeds = st.integers(0, 10**6)


@given(seeds)
def test_every_move_ends_with_a_full_still_board_and_a_true_index(seed):
    game = Engine(random_level(seed))
    check_settled(game)
    for number in range(12):
        play_at_random(game, 1, seed + number)
        check_settled(game)


@given(seeds)
def test_a_fork_never_disturbs_its_parent(seed):
    game, twin = Engine(random_level(seed)), Engine(random_level(seed))
    for number in range(4):
        play_at_random(game.fork(), 2, seed)
        play_at_random(game.fork(seed), 2, seed)
        assert play_at_random(game, 1, number) == play_at_random(twin, 1, number)
        assert state(game) == state(twin)


@given(seeds)
def test_a_snapshot_continues_identically(seed):
    game = Engine(random_level(seed))
    play_at_random(game, 3, seed)
    snapshot = Snapshot(game.world)
    moves, end = play_at_random(game, 6, seed), state(game)
    game.rewind(snapshot)
    for resumed in (game, Engine.at(snapshot)):
        for move in moves:
            resumed.play(move)
        assert state(resumed) == end


@given(seeds)
def test_the_listed_moves_are_those_found_by_trying_every_swap(seed):
    game = Engine(random_level(seed))
    world, found = game.fork().world, set()
    loose, layers = cells_of(free(world)), game.layers()

    def arrow(layer, cell, otherwise):
        token = layers[layer][cell[0]].split()[cell[1]] if layer in layers else "."
        return token if token in "><^v" else otherwise

    for one, other in ((a, b) for a in loose for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)) if b in loose):
        towards = tuple(zip((one, other), "v^" if one[1] == other[1] else "><", strict=True))
        heavy = world.where(Heavy) & mask_of(one, other)
        pushed = any(heavy == mask_of(cell) and arrow("gravity", cell, "v") == way for cell, way in towards)
        walled = any(arrow("trellises", cell, None) == way for cell, way in towards)
        world.move(PIECES, [(one, other), (other, one)])
        if not walled and (pushed or groups(world) or world.where(Fires) & mask_of(one, other)):
            found.add(Swap(one, other))
        else:
            try:
                game.play(Swap(one, other))
                raise AssertionError(f"{one} and {other} were swapped")
            except IllegalMove:
                pass
        world.move(PIECES, [(one, other), (other, one)])
    swaps = [move for move in game.legal_moves() if isinstance(move, Swap)]
    assert sorted(swaps, key=repr) == sorted(found, key=repr)
