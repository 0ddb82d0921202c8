"""The format of a scene's file, which docs/scenes.md describes."""

from collections.abc import Container
from functools import cache
from typing import Any

import msgspec

from greenhouse.art.scenes.setting import Light
from greenhouse.files.shipped import shipped_table


class Layer(msgspec.Struct, forbid_unknown_fields=True):
    """Props at one depth, and how they are lit."""

    props: list[dict[str, Any]]
    haze: float = 0
    ambient: float = 1
    lamps: float = 1
    rim: float = 0
    grain: float = 0.1
    shadow: float = 0
    blur: float = 0
    mirror: float | None = None
    framing: bool = False
    draft: bool = False


class Plan(msgspec.Struct, forbid_unknown_fields=True):
    """A whole scene: its layers from back to front, its named lights, and where its beds stand."""

    layers: list[Layer]
    lights: dict[str, Light] = {}
    path: list[tuple[float, float]] = []
    skyline: float = 600


@cache
def plan_of(scene: str) -> Plan:
    return msgspec.convert(shipped_table(f"scenes/{scene}"), Plan)


def prop_keys(prop: dict[str, Any], facts: Container[str]) -> dict[str, Any] | None:
    """A prop's keys after its `when`, `until` and `once` are applied to these facts, or None if it is absent."""
    keys = dict(prop)
    when, until, changes = keys.pop("when", None), keys.pop("until", None), keys.pop("once", {})
    if (when and when not in facts) or until in facts:
        return None
    for fact, changed in changes.items():
        keys |= changed if fact in facts else {}
    return keys
