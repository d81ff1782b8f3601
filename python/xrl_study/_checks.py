"""Checks of what the caller passes, and of what their functions return."""

from collections.abc import Callable, Iterable, Mapping
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _limits
from ._messages import brief, counted

Array = NDArray[Any]
OfObservation = Callable[[Any], Any]
LARGEST = float(np.finfo(np.float32).max)


def as_array(value: Any) -> Array:
    if hasattr(value, "detach"):
        value = value.detach().cpu()
    return np.asarray(value)


def numbers(value: Any, source: str, *, masked: bool = False) -> Array:
    """A copy, as finite floats. `masked` lets minus infinity through."""
    try:
        array = as_array(value)
        if array.dtype.kind not in "biuf":
            raise TypeError
    except (TypeError, ValueError):
        raise ValueError(f"{source} gave {brief(value)}, but must give numbers.") from None
    array = array.astype(np.float64)
    if masked:
        array[array <= -LARGEST] = -np.inf
    if not ((np.abs(array) <= LARGEST) | (masked & np.isneginf(array))).all():
        raise ValueError(f"{source} gave {brief(value)}, but its numbers must be finite.")
    return array


def row(value: Any, source: str, length: int, noun: str, *, masked: bool = False) -> Array:
    array = numbers(value, source, masked=masked).ravel()
    if len(array) != length:
        raise ValueError(
            f"{source} gave {counted(len(array), 'number')} for {counted(length, noun)}, but must give one for each."
        )
    return array


def names(given: Any, source: str, most: int) -> list[str]:
    if isinstance(given, str | Mapping | set) or not isinstance(given, Iterable):
        raise TypeError(f"{source} must be a list of names, not {brief(given)}.")
    listed = list(given)
    if len(listed) > most:
        raise ValueError(f"{source} has {len(listed):,} names, but a file holds at most {most:,}.")
    found: list[str] = []
    for name in listed:
        # The reader counts UTF-16 units.
        if not isinstance(name, str) or not 0 < len(name.strip().encode("utf-16-le")) <= 2 * _limits.NAME_LENGTH:
            raise ValueError(
                f"{source} has {brief(name)}, but a name is text of 1 to {_limits.NAME_LENGTH} characters."
            )
        if name.strip() in found:
            raise ValueError(f"{source} has the name {name.strip()!r} twice.")
        found.append(name.strip())
    return found


def whole_number(value: Any, argument: str, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not least <= int(value) <= most:
        raise ValueError(f"{argument}= must be a whole number from {least:,} to {most:,}, not {brief(value)}.")
    return int(value)


def optional_functions(**arguments: object) -> None:
    for argument, value in arguments.items():
        if value is not None and not callable(value):
            raise TypeError(f"{argument}= must be a function of the observation, not {brief(value)}.")
