"""Small helpers for tests."""

import subprocess
import sys
from concurrent.futures import Future

import greenhouse
from greenhouse.catalog import BUILT_IN
from greenhouse.ecs.entities import Entity
from greenhouse.ecs.values import Bundle, Place
from greenhouse.game import Engine
from greenhouse.levels.library import shipped_file
from tools.samples import level_text


def game_of(*args, seed=None, catalog=BUILT_IN, **kwargs):
    return Engine(greenhouse.parse_level(level_text(*args, **kwargs), catalog), seed)


def command(*arguments, **options):
    options = {"capture_output": True, "text": True, "timeout": 120, **options}
    return subprocess.run([sys.executable, "-m", "greenhouse", *map(str, arguments)], **options)


def census(world):
    return {entity: (place.cell, bundle) for entity, place, bundle in world.query(Entity, Place, Bundle)}


def edited(*changes):
    """The text of Pill Match's week, with the first of each old part made new."""
    text = shipped_file("pills/week").read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text


class AtOnce:
    """In place of the bots' processes."""

    def __init__(self, *arguments, **options):
        pass

    def submit(self, work, job):
        (future := Future()).set_result(work(job))
        return future

    def stop(self):
        pass
