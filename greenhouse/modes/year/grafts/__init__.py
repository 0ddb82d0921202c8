"""The grafts, a family to a file, and the weather."""

from greenhouse.modes.year.grafts import blossom, breeding, earth, light, night, rain

GRAFTS = (*light.GRAFTS, *blossom.GRAFTS, *earth.GRAFTS, *rain.GRAFTS, *breeding.GRAFTS, *night.GRAFTS)
COUNTS = (blossom.Pods(), rain.Showers(), rain.Tide(), breeding.Rotation(), breeding.Crop(), night.Glimmer())
"""What some of them remember."""
