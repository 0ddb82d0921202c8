"""Checks that run when a declaration such as a `Piece` is made, so that a mod's mistake is reported at its line."""

import inspect
from collections.abc import Collection
from contextlib import suppress
from types import FunctionType
from typing import Any, TypeVar

from PIL import ImageColor

from greenhouse.files.table import suggestion
from greenhouse.files.text import shown

T = TypeVar("T")


def check_kind(what: str, value: object, kind: type) -> None:
    if not isinstance(value, kind):
        advice = f"; write {value.__name__}()" if isinstance(value, type) and issubclass(value, kind) else ""
        raise TypeError(
            f"in {what}, {shown(getattr(value, '__name__', value), 80)} is no {kind.__name__}{advice}"
        )


def tuple_of(what: str, values: Any, kind: type[T]) -> tuple[T, ...]:
    """The values, given as a tuple or a list, as a tuple. Raises `TypeError` unless each is of this kind."""
    if not isinstance(values, tuple | list):
        raise TypeError(f"{what} must be a tuple; a tuple of one needs a comma, as in (this,)")
    for value in values:
        check_kind(what, value, kind)
    return tuple(values)


def freeze(declaration: object, owner: str, **kinds: type) -> None:
    """Check the named fields of a frozen dataclass with `tuple_of`, and store each as a tuple."""
    for name, kind in kinds.items():
        values: object = tuple_of(f"the {name} of {owner}", getattr(declaration, name), kind)
        object.__setattr__(declaration, name, values)


def check_function(what: str, function: Any, *arguments: str) -> None:
    """Raise `TypeError` unless the function can be called with so many positional arguments."""
    # Every launch checks a thousand plain functions, and `inspect` is slow.
    if isinstance(function, FunctionType) and not hasattr(function, "__wrapped__"):
        code = function.__code__
        if code.co_argcount == len(arguments) and not code.co_kwonlyargcount:
            return
    try:
        with suppress(ValueError):  # some built-in functions have no signature
            inspect.signature(function).bind(*arguments)
    except TypeError:
        raise TypeError(f"{what} must be a function of ({', '.join(arguments)})") from None


def check_choice(what: str, word: object, known: Collection[str]) -> None:
    if not isinstance(word, str) or word not in known:
        raise ValueError(f"there is no {what} {shown(word)}; {suggestion(str(word), known)}")


def check_colour(what: str, colour: Any) -> None:
    try:
        ImageColor.getrgb(colour)
    except (ValueError, TypeError, AttributeError):
        raise ValueError(f'{what} must be a colour such as "#e23a5b", not {shown(colour)}') from None


class WrongAnswerError(TypeError):
    """A mod's function returned the wrong thing. No traceback leads to it, so this carries its code object."""

    def __init__(self, function: object, answer: object, wanted: str) -> None:
        name = getattr(function, "__name__", "a function")
        super().__init__(f"{name} must return {wanted}, not {shown(repr(answer), 60)[1:-1]}")
        self.code = getattr(function, "__code__", None)


class LateError(ValueError):
    """A mistake that shows only after the calls that made it have returned. It carries their files and lines."""

    def __init__(self, reason: str, calls: Collection[tuple[str, int | None]] = ()) -> None:
        super().__init__(reason)
        self.calls = calls


class NeverReturnedError(BaseException):
    """Raised inside a mod's function that has run for seconds. It is no `Exception`, so few loops swallow it."""

    def __str__(self) -> str:
        return "it was still running after some seconds, and was stopped; does a loop there never end?"
