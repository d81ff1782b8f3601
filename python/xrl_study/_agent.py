"""Asks an agent what it does and why, whether it is a function, a table or a model."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces

from . import _checks, _limits, _sb3
from ._actions import Actions
from ._checks import Array, OfObservation
from ._environment import Environment
from ._messages import brief


class Agent:
    def __init__(
        self,
        policy: Any,
        environment: Environment,
        actions: Actions,
        *,
        deterministic: bool,
        q_values: OfObservation | None,
        probabilities: OfObservation | None,
        reward_parts: OfObservation | None,
    ) -> None:
        given = {"q_values": q_values, "probabilities": probabilities, "reward_parts": reward_parts}
        _checks.optional_functions(**given)
        for argument, function in given.items():
            if function is not None:
                actions.require_listed(f"{argument}=")
        self.actions = actions
        self.part_names: list[str] = []
        self._q, self._probabilities, self._parts = q_values, probabilities, reward_parts
        self._model: _sb3.Model | None = None
        self._policy: OfObservation
        if _sb3.is_model(policy):
            self._use_model(_sb3.Model(policy, environment, deterministic=deterministic))
        elif callable(policy):
            self._policy = policy
        elif isinstance(policy, Mapping | list | np.ndarray):
            self._use_table(policy, environment.seen_space)
        elif hasattr(policy, "predict"):
            self._policy = policy.predict
        else:
            raise TypeError(
                "The policy must be a function from an observation to an action, a Stable-Baselines3 model "
                f"or a Q-table, not {brief(policy)}."
            )
        self.has_q = self._q is not None
        self.has_probabilities = self._probabilities is not None
        self.has_parts = self._parts is not None
        self.remembers = self._model is not None and self._model.remembers

    def _use_model(self, model: _sb3.Model) -> None:
        self._model, self._policy = model, model.act
        if self.actions.count and model.has_q:
            self._q = self._q or (lambda observation: model.outputs([observation]))
        elif self.actions.count and model.has_probabilities:
            self._probabilities = self._probabilities or (lambda observation: np.exp(model.outputs([observation])))

    def _use_table(self, table: Any, space: Any) -> None:
        self.actions.require_listed("a Q-table")
        look_up = _look_up_in(table, space, self.actions.count)

        def act(observation: Any) -> Any:
            values = _checks.row(look_up(observation), "The Q-table", self.actions.count, "action", masked=True)
            return self.actions.at(int(values.argmax()))

        self._policy, self._q = act, self._q or look_up

    def forget(self) -> None:
        if self._model:
            self._model.forget()

    def act(self, observation: Any) -> tuple[Any, int | None]:
        return self.actions.read(self._policy(observation))

    def q(self, observation: Any) -> Array:
        assert self._q
        values = _checks.row(self._q(observation), "q_values", self.actions.count, "action", masked=True)
        if np.isneginf(values).all():
            raise ValueError("q_values gave minus infinity for every action, but one at least must be allowed.")
        return values

    def probabilities(self, observation: Any) -> Array:
        assert self._probabilities
        values = _checks.row(self._probabilities(observation), "probabilities", self.actions.count, "action")
        if values.min() < 0 or abs(values.sum() - 1) > 0.01:
            raise ValueError(
                f"probabilities gave {brief(values.tolist())}, but they must be at least 0 and sum to 1. "
                "If these are logits, take their softmax."
            )
        return np.asarray(values / values.sum())

    def parts(self, observation: Any) -> Array:
        """A row for each action, and a column for each kind of reward."""
        assert self._parts
        given = self._parts(observation)
        if not isinstance(given, Mapping) or not given:
            raise ValueError(
                f"reward_parts gave {brief(given)}, but must give a dict from each kind of reward "
                'to one value for each action, such as {"fuel": [-1, -2], "fare": [5, 9]}.'
            )
        by_name = dict(
            zip(_checks.names(list(given), "reward_parts", _limits.REWARD_PARTS), given.values(), strict=True)
        )
        self.part_names = self.part_names or list(by_name)
        if set(by_name) != set(self.part_names):
            raise ValueError(f"reward_parts gave {list(by_name)} after {self.part_names}, but must keep to its names.")
        count = self.actions.count
        return np.stack([_checks.row(by_name[n], f"reward_parts[{n!r}]", count, "action") for n in self.part_names], 1)

    def responses(self, observations: Sequence[Any]) -> Array:
        """For saliency: a row of the agent's finest outputs for each observation."""
        if self._model and not self.actions.count:
            return self._model.actions(observations)
        if self._model and self._model.has_q:
            return self._model.outputs(observations)
        if self._model and self._model.has_probabilities:
            # Logits, since probabilities near 0 and 1 hardly move. A masked action's is hugely negative.
            logits = np.ma.masked_less(self._model.outputs(observations), -1e6)
            return np.asarray((logits - logits.mean(axis=1, keepdims=True)).filled(0))
        return np.stack([self._response(observation) for observation in observations])

    def _response(self, observation: Any) -> Array:
        if self.has_q:
            return self.q(observation)
        if self.has_probabilities:
            return self.probabilities(observation)
        action, index = self.act(observation)
        if index is None:
            return _checks.numbers(action, "The policy").ravel()
        return np.asarray(np.arange(self.actions.count) == index, np.float64)


def _look_up_in(table: Any, space: Any, actions: int) -> OfObservation:
    if isinstance(table, Mapping):

        def look_up(observation: Any) -> Any:
            key = (
                tuple(observation.tolist()) if np.ndim(observation) and hasattr(observation, "tolist") else observation
            )
            try:
                return table[key]
            except KeyError:
                raise ValueError(f"The Q-table has no entry for the observation {brief(key)}.") from None

        return look_up
    if isinstance(space, spaces.MultiDiscrete):
        sizes, starts = space.nvec.ravel().tolist(), space.start.ravel()
    else:
        parts = list(space) if isinstance(space, spaces.Tuple) else [space]
        if not all(isinstance(part, spaces.Discrete) for part in parts):
            raise ValueError(f"A Q-table needs discrete observations, not {brief(space)}. Pass a function.")
        sizes, starts = [int(part.n) for part in parts], np.array([part.start for part in parts])
    array = np.asarray(table)
    if array.shape != (*sizes, actions):
        raise ValueError(f"The Q-table has the shape {array.shape}, but this environment needs {(*sizes, actions)}.")
    return lambda observation: array[tuple(np.ravel(observation) - starts)]
