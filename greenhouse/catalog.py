"""The built-in catalog. Importing a piece registers nothing: a piece exists where a catalog lists it."""

from greenhouse.components.catalog import Catalog
from greenhouse.pieces import beam, bud, burst, gem, goals, mist, moss, prism, root, seed, tile, vine

BUILT_IN = Catalog(
    # Systems of one phase run in this order, so moss spreads before mist.
    pieces=(
        *gem.GEMS,
        beam.BEAM,
        burst.BURST,
        prism.PRISM,
        moss.MOSS,
        root.ROOT,
        vine.VINE,
        bud.BUD,
        mist.MIST,
        seed.SEED,
        seed.SOIL,
        seed.ENTRY,
        tile.TILE,
    ),
    goals=(goals.SCORE, gem.COLLECT, goals.BLOCKERS),
)
