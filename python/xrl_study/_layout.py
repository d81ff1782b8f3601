"""An observation as a row of named numbers, and a changed row as an observation again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium import spaces

from ._checks import Array
from ._observations import Part, parts_of

Bounds = tuple[float, float] | None


@dataclass
class Layout:
    names: list[str]
    bounds: list[Bounds]
    """None for a column of whole numbers, which may stand for categories."""
    read: Callable[[Any], Array]
    write: Callable[[Any, Array], Any]
    complete: bool = True
    """Whether the row holds every number of the observation."""


def layouts_of(space: Any, base: Any, most: int) -> list[Layout]:
    """The ways to read an observation in at most so many numbers, the most telling first."""
    parts = list(parts_of(space))
    numeric = [part for part in parts if not part.picture_axes]
    small = [part for part in numeric if part.size <= most]
    if sum(part.size for part in small) > most:
        small = []
    decoded = _decoded(space, base)
    return [*([decoded] if decoded else []), _flattened(small, complete=len(small) == len(parts))]


def _decoded(space: Any, base: Any) -> Layout | None:
    """Toy text numbers its states, and the number says nothing."""
    if not isinstance(space, spaces.Discrete) or space != base.observation_space:
        return None
    if all(hasattr(base, name) for name in ("decode", "encode", "locs")):
        return Layout(
            ["row", "column", "passenger", "destination"],
            [None] * 4,
            lambda state: np.array(list(base.decode(int(state))), np.float64),
            lambda _, row: int(base.encode(*map(int, row))),
        )
    shape = (base.nrow, base.ncol) if hasattr(base, "nrow") and hasattr(base, "ncol") else getattr(base, "shape", ())
    if not isinstance(shape, tuple) or len(shape) != 2 or shape[0] * shape[1] != space.n:
        return None
    return Layout(
        ["x", "y"],
        [None] * 2,
        lambda state: np.array(divmod(int(state), shape[1])[::-1], np.float64),
        lambda _, row: int(row[1] * shape[1] + row[0]),
    )


def _flattened(parts: Sequence[Part], *, complete: bool) -> Layout:
    def read(observation: Any) -> Array:
        return np.concatenate([np.zeros(0), *(part.read(observation).ravel() for part in parts)])

    def write(observation: Any, row: Array) -> Any:
        for part in parts:
            observation, row = part.replace(observation, row[: part.size]), row[part.size :]
        return observation

    names: list[str] = []
    for part in parts:
        label = " ".join(map(str, part.path))[:90]
        if any(isinstance(key, str) for key in part.path):
            names += [label] if part.size == 1 else [f"{label} {index}" for index in range(part.size)]
        elif not part.path and isinstance(part.space, spaces.Discrete):
            names.append("state")
        else:
            names += [f"feature {len(names) + index}" for index in range(part.size)]
    return Layout(names, [bounds for part in parts for bounds in _bounds_of(part)], read, write, complete)


def _bounds_of(part: Part) -> list[Bounds]:
    if not isinstance(part.space, spaces.Box) or np.dtype(part.space.dtype).kind != "f":
        return [None] * part.size
    return [(float(low), float(high)) for low, high in zip(part.space.low.flat, part.space.high.flat, strict=True)]
