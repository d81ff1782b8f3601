"""A finite environment's own table of steps, seen through its wrappers."""

from collections import Counter
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from gymnasium import spaces

from . import _checks
from ._actions import Actions
from ._environment import Environment
from ._messages import brief, warn

RESETS = 2_000


class Step(NamedTuple):
    probability: float
    after: int
    reward: float
    ends: bool


class Table:
    """A state's index is its place in the environment's observation space."""

    def __init__(self, environment: Environment, actions: Actions) -> None:
        self._base = base = environment.base
        space = base.observation_space
        if not hasattr(base, "P") or not isinstance(space, spaces.Discrete):
            raise ValueError(
                f"{environment.name} has no table of transitions, env.unwrapped.P, over Discrete observations. "
                "Use xrl_study.record, which takes any environment."
            )
        if getattr(base, "fickle_passenger", False):
            raise ValueError("Taxi's table leaves out its fickle passenger. Use xrl_study.record.")
        actions.require_listed("tabulate")
        self._first, self._count = int(space.start), int(space.n)
        self._wrappers = list(environment.layers())[:-1]
        for layer in self._wrappers:
            kept = (
                isinstance(layer, gymnasium.ObservationWrapper)
                or layer.observation_space == layer.env.observation_space
            )
            if not kept:
                raise ValueError(f"With {type(layer).__name__}, a state has no one observation. Use xrl_study.record.")
        self.steps = [[self._steps(s, actions.at(a)) for a in range(actions.count)] for s in range(self._count)]
        self.starts = self._find_starts()
        self.sources = list(range(self._count))
        """The environment's state that each one stands for."""
        self.endings = self._find_endings()

    def own_state(self, state: int) -> int:
        return self.sources[state] + self._first

    def observation(self, state: int) -> Any:
        observation = self.own_state(state)
        for layer in reversed(self._wrappers):
            if isinstance(layer, gymnasium.ObservationWrapper):
                observation = layer.observation(observation)
        return observation

    def _steps(self, state: int, action: Any) -> list[Step]:
        for layer in self._wrappers:
            if isinstance(layer, gymnasium.ActionWrapper):
                action = layer.action(action)
        place = f"P[{state + self._first}][{action}]"
        try:
            listed = self._base.P[state + self._first][action]
        except LookupError:
            return []
        steps = []
        for entry in listed:
            probability, after, reward, ends = _checks.row(entry, place, 4, "field").tolist()
            if probability < 0 or int(after) - self._first not in range(self._count):
                raise ValueError(f"{place} has {brief(entry)}, which is not (probability, state, reward, terminated).")
            for layer in reversed(self._wrappers):
                if isinstance(layer, gymnasium.RewardWrapper):
                    reward = float(layer.reward(reward))
            if probability > 0:
                steps.append(Step(probability, int(after) - self._first, reward, bool(ends)))
        total = sum(step.probability for step in steps)
        if steps and abs(total - 1) > 1e-6:
            raise ValueError(f"The probabilities in {place} sum to {total:g}, but must sum to 1.")
        return steps

    def _find_starts(self) -> dict[int, float]:
        listed = getattr(self._base, "initial_state_distrib", getattr(self._base, "isd", None))
        if listed is not None:
            weights = _checks.row(listed, "initial_state_distrib", self._count, "state")
            return {int(state): float(weights[state] / weights.sum()) for state in np.flatnonzero(weights)}
        counts = Counter(int(self._base.reset(seed=seed)[0]) - self._first for seed in range(RESETS))
        if len(counts) > 1:
            warn(f"The environment has no initial_state_distrib, so its starts are estimated from {RESETS:,} resets.")
        return {state: count / RESETS for state, count in sorted(counts.items())}

    def _find_endings(self) -> set[int]:
        """A model marks states as terminal, not steps. A state that play may also go on from gets a terminal twin."""
        live, waiting = set(self.starts), list(self.starts)
        while waiting:
            found = {step.after for steps in self.steps[waiting.pop()] for step in steps if not step.ends} - live
            live |= found
            waiting += found
        entered = {step.after for by_action in self.steps for steps in by_action for step in steps if step.ends}
        stuck = {state for state, by_action in enumerate(self.steps) if not any(by_action)}
        twins = {state: self._count + index for index, state in enumerate(sorted((entered & live) - stuck))}
        for by_action in self.steps:
            for steps in by_action:
                steps[:] = [s._replace(after=twins.get(s.after, s.after)) if s.ends else s for s in steps]
        self.sources += twins
        self.steps += [[] for _ in twins]
        return (entered - live) | stuck | set(twins.values())

    def goals(self) -> list[int]:
        """The terminal states that are entered with the highest reward."""
        playing = (by_action for state, by_action in enumerate(self.steps) if state not in self.endings)
        last = [step for by_action in playing for steps in by_action for step in steps if step.ends]
        best = max((step.reward for step in last), default=0)
        return sorted({step.after for step in last if step.reward == best})
