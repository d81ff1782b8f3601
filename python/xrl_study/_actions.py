"""The actions of an environment: their names, and what a policy's output means."""

import enum
import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces

from . import _checks, _limits
from ._environment import Environment
from ._known_names import in_words, known_names
from ._messages import brief, counted


class Actions:
    """Actions of several discrete parts are listed as every combination, with the last part running fastest."""

    def __init__(self, environment: Environment, given: Sequence[str] | None) -> None:
        self.space = environment.env.action_space
        self._ranges = _ranges_of(self.space)
        self.count = math.prod(map(len, self._ranges)) if self._ranges else 0
        if self.count > _limits.ACTIONS:
            self.count = 0
        self.names: list[str] | None = None
        if given is not None:
            self.require_listed("actions=")
            self.names = _checks.names(given, "actions=", _limits.ACTIONS)
            if len(self.names) != self.count:
                raise ValueError(
                    f"actions= has {counted(len(self.names), 'name')}, "
                    f"but the environment has {counted(self.count, 'action')}."
                )
        elif self.count:
            self.names = self._default_names(environment)

    @property
    def why_unlisted(self) -> str:
        kind = f"more than {_limits.ACTIONS:,}" if self._ranges else "continuous"
        return f"This environment's actions are {kind} ({brief(self.space)})"

    def require_listed(self, what: str) -> None:
        if not self.count:
            raise ValueError(f"{self.why_unlisted}, but {what} needs a list of discrete ones.")

    def _default_names(self, environment: Environment) -> list[str]:
        if not isinstance(self.space, spaces.Discrete):
            return [f"action {' '.join(map(str, parts))}" for parts in itertools.product(*self._ranges)]
        meanings, members = environment.setting("get_action_meanings"), environment.setting("actions")
        known = meanings() if callable(meanings) else known_names(environment).actions
        if isinstance(members, enum.EnumMeta) and self.space == environment.base.action_space:
            # Some MiniGrid rooms allow only the first few.
            known = list(members.__members__)[: self.count]
        own = [in_words(name) for name in known]
        if len(set(own)) == len(own) == self.count:
            return _checks.names(own, "The environment's list of actions", _limits.ACTIONS)
        return [f"action {value}" for value in self._ranges[0]]

    def at(self, index: int) -> Any:
        """The action of that index, as the environment takes it."""
        places = np.unravel_index(index, [len(values) for values in self._ranges])
        parts = [values[place] for values, place in zip(self._ranges, places, strict=True)]
        if isinstance(self.space, spaces.Discrete):
            return parts[0]
        if isinstance(self.space, spaces.Tuple):
            return tuple(parts)
        return np.array(parts, self.space.dtype).reshape(self.space.shape)

    def read(self, output: Any) -> tuple[Any, int | None]:
        """A policy's output as the environment takes it, and its index if actions are listed."""
        if self._is_action_and_state(output):
            output = output[0]
        if self.count:
            index = self._index_of(output)
            return self.at(index), index
        if not self.space.shape and not isinstance(self.space, spaces.Box | spaces.Discrete):
            return output, None
        values = _checks.row(output, "The policy", math.prod(self.space.shape), "action dimension")
        return values.astype(self.space.dtype).reshape(self.space.shape)[()], None

    def _is_action_and_state(self, output: Any) -> bool:
        if not isinstance(output, tuple) or len(output) != 2:
            return False
        if isinstance(self.space, spaces.Tuple):
            return output[1] is None
        return math.prod(self.space.shape or ()) != 2 or np.ndim(_checks.as_array(output[0])) > 0

    def _index_of(self, output: Any) -> int:
        parts = _checks.numbers(output, "The policy").ravel().tolist()
        if len(parts) != len(self._ranges):
            advice = " Return the best one's index, and pass this function as q_values= or probabilities=."
            raise ValueError(
                f"The policy gave {counted(len(parts), 'number')}, but must give one action of {self.space}."
                + (advice if len(parts) == self.count else "")
            )
        index = 0
        for part, values in zip(parts, self._ranges, strict=True):
            if not part.is_integer() or int(part) not in values:
                raise ValueError(
                    f"The policy gave {brief(output)}, which is not an action: "
                    f"{part:g} is not a whole number from {values[0]} to {values[-1]}."
                )
            index = index * len(values) + values.index(int(part))
        return index


def _ranges_of(space: Any) -> list[range]:
    if isinstance(space, spaces.Discrete):
        return [range(int(space.start), int(space.start) + int(space.n))]
    if isinstance(space, spaces.MultiDiscrete):
        starts, sizes = space.start.ravel().tolist(), space.nvec.ravel().tolist()
        return [range(start, start + size) for start, size in zip(starts, sizes, strict=True)]
    if isinstance(space, spaces.MultiBinary):
        return [range(2)] * math.prod(space.shape)
    if isinstance(space, spaces.Tuple) and all(isinstance(part, spaces.Discrete) for part in space):
        return [_ranges_of(part)[0] for part in space]
    return []
