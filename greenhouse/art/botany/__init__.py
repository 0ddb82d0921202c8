"""The garden's plants, grown from their descriptions in data/plants.toml."""

from greenhouse.art.botany.flora import Species, species
from greenhouse.art.botany.growing import grow

__all__ = ["Species", "grow", "species"]
