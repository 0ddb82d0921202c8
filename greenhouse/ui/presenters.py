"""Finds a game's presenter, and imports it on first use."""

from importlib import import_module

from greenhouse.model import FullMode
from greenhouse.ui.plain_presenter import PlainPresenter
from greenhouse.ui.presenter import Presenter


def presenter_of(mode: FullMode) -> type[Presenter]:
    if mode.presenter is None:
        return PlainPresenter
    own: type[Presenter] = getattr(import_module(f"greenhouse.modes.{mode.name}.presenter"), mode.presenter)
    return own
