"""The arrays inside an observation, and which of them are pictures."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces

from ._checks import Array, as_array

SMALLEST_PICTURE = 32


class Part(NamedTuple):
    path: tuple[Any, ...]
    space: Any

    @property
    def size(self) -> int:
        return math.prod(self.space.shape)

    @property
    def picture_axes(self) -> tuple[int, int] | None:
        """Its rows' and columns' axes. Any others are colours or stacked frames."""
        shape = self.space.shape
        if not isinstance(self.space, spaces.Box) or len(shape) < 2:
            return None
        rows = max(range(len(shape) - 1), key=lambda axis: min(shape[axis : axis + 2]))
        return (rows, rows + 1) if min(shape[rows : rows + 2]) >= SMALLEST_PICTURE else None

    def read(self, observation: Any) -> Array:
        for key in self.path:
            observation = observation[key]
        return as_array(observation)

    def replace(self, observation: Any, values: Array) -> Any:
        """A copy of the observation, with these values in this part."""
        if not self.path:
            if isinstance(self.space, spaces.Discrete):
                return int(values.item())
            return np.asarray(values, self.space.dtype).reshape(self.space.shape)
        key = self.path[0]
        inner = Part(self.path[1:], self.space).replace(observation[key], values)
        if isinstance(observation, dict):
            return {**observation, key: inner}
        return (*observation[:key], inner, *observation[key + 1 :])


def parts_of(space: Any, path: tuple[Any, ...] = ()) -> Iterator[Part]:
    """Text, graphs and sequences are left out."""
    if isinstance(space, spaces.Dict | spaces.Tuple):
        for key, inner in space.items() if isinstance(space, spaces.Dict) else enumerate(space):
            yield from parts_of(inner, (*path, key))
    elif isinstance(space, spaces.Box | spaces.Discrete | spaces.MultiDiscrete | spaces.MultiBinary):
        yield Part(path, space)
