"""The built-in catalog. Importing a piece registers nothing: a piece exists where a catalog lists it."""

from greenhouse.model.catalog import Catalog
from greenhouse.pieces import (
    beam,
    boosters,
    bud,
    burst,
    cloche,
    dandelion,
    firefly,
    gate,
    gem,
    goals,
    mist,
    moss,
    moth,
    prism,
    rill,
    root,
    seed,
    tile,
    vine,
)

BUILT_IN = Catalog(
    # Systems of one phase run in this order, so moss spreads before mist. Gates are linked before seeds are read.
    pieces=(
        *gem.GEMS,
        beam.BEAM,
        burst.BURST,
        prism.PRISM,
        firefly.FIREFLY,
        moss.MOSS,
        root.ROOT,
        vine.VINE,
        bud.BUD,
        mist.MIST,
        cloche.CLOCHE,
        gate.GATE,
        rill.RILL,
        dandelion.DANDELION,
        moth.MOTH,
        moth.MOONFLOWER,
        seed.SEED,
        seed.SOIL,
        seed.ENTRY,
        tile.TILE,
    ),
    goals=(goals.SCORE, gem.COLLECT, goals.BLOCKERS),
    boosters=boosters.BOOSTERS,
)
