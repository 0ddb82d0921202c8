"""How each mode looks in the window."""

from greenhouse.app.rooms.garden import GardenRoom
from greenhouse.app.rooms.pills import PillsRoom
from greenhouse.app.rooms.room import Room
from greenhouse.app.rooms.weave import WeaveRoom

ROOMS: dict[str, type[Room]] = {"garden": GardenRoom, "weave": WeaveRoom, "pills": PillsRoom}
