"""The grafts: rules that the player picks between months, one family to a file, and the weather.

A "step" is one clear of a cascade. A graft's hook returns a `Deed` to show that it acted, and what that was
worth.
"""

from greenhouse.modes.year.grafts import blossom, breeding, earth, light, night, rain

GRAFTS = (*light.GRAFTS, *blossom.GRAFTS, *earth.GRAFTS, *rain.GRAFTS, *breeding.GRAFTS, *night.GRAFTS)
COUNTS = (blossom.Pods(), rain.Showers(), rain.Tide(), breeding.Rotation(), breeding.Crop(), night.Glimmer())
"""The resources in which some of them keep count."""
