"""The games that the engine carries: a table of systems and a turn script each."""

from greenhouse.modes.garden import GARDEN

MODES = {mode.name: mode for mode in (GARDEN,)}
