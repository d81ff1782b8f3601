"""Reads a Stable-Baselines3 model by its attributes, so that the library need not be installed."""

import inspect
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces

from ._checks import Array
from ._environment import Environment
from ._messages import brief, warn


def is_model(policy: Any) -> bool:
    return hasattr(getattr(policy, "policy", policy), "obs_to_tensor")


class Model:
    def __init__(self, model: Any, environment: Environment, *, deterministic: bool) -> None:
        self._model, self._deterministic = model, deterministic
        self._network = getattr(model, "policy", model)
        self._space = environment.env.action_space
        self._memory: Any = None
        takes_masks = "action_masks" in inspect.signature(model.predict).parameters
        self._masks = environment.setting("action_masks") if takes_masks else None
        self.remembers = hasattr(self._network, "lstm_actor")
        self.has_q = hasattr(self._network, "q_net") or hasattr(self._network, "quantile_net")
        self.has_probabilities = hasattr(self._network, "get_distribution") and not self.remembers
        self._check_fit(environment)

    def _check_fit(self, environment: Environment) -> None:
        if _outline(self._network.observation_space) != _outline(environment.seen_space):
            raise ValueError(
                f"The model observes {brief(self._network.observation_space)}, but the environment gives "
                f"{brief(environment.seen_space)}. Wrap the environment as in training, and pass the outermost "
                "wrapper, such as the VecFrameStack."
            )
        if _outline(self._network.action_space) != _outline(self._space):
            raise ValueError(
                f"The model acts in {brief(self._network.action_space)}, but the environment takes "
                f"{brief(self._space)}. Make the environment as in training."
            )
        normaliser = getattr(self._model, "get_vec_normalize_env", lambda: None)()
        if normaliser is not None and normaliser.norm_obs and not environment.normalises:
            warn(
                "The model learned on normalised observations, and gets plain ones here. Pass its VecNormalize as env."
            )

    def forget(self) -> None:
        self._memory = None

    def _mask_arguments(self) -> dict[str, Any]:
        return {"action_masks": np.asarray(self._masks())} if self._masks else {}

    def act(self, observation: Any) -> Any:
        action, self._memory = self._model.predict(
            _as_arrays(observation), state=self._memory, deterministic=self._deterministic, **self._mask_arguments()
        )
        # The library counts actions from 0, wherever the space starts.
        return action + getattr(self._space, "start", 0)

    def actions(self, observations: Sequence[Any]) -> Array:
        actions, _ = self._model.predict(_stacked(observations), deterministic=True)
        return np.asarray(actions).reshape(len(observations), -1)

    def outputs(self, observations: Sequence[Any]) -> Array:
        """A row for each observation: action values if the model has them, or else log-probabilities."""
        import torch

        self._network.set_training_mode(False)
        batch, _ = self._network.obs_to_tensor(_stacked(observations))
        with torch.no_grad():
            if hasattr(self._network, "q_net"):
                return np.asarray(self._network.q_net(batch).cpu(), np.float64)
            if hasattr(self._network, "quantile_net"):
                return np.asarray(self._network.quantile_net(batch).mean(dim=1).cpu(), np.float64)
            masks = {key: np.tile(mask, (len(observations), 1)) for key, mask in self._mask_arguments().items()}
            given = self._network.get_distribution(batch, **masks)
            parts = getattr(given, "distributions", None) or given.distribution
            if isinstance(self._space, spaces.MultiBinary):
                logits = [torch.stack([-part, part], dim=1) for part in parts.logits.unbind(dim=1)]
                logits = [torch.nn.functional.logsigmoid(pair) for pair in logits]
            else:
                logits = [part.logits for part in (parts if isinstance(parts, list) else [parts])]
            joint = logits[0]
            for part in logits[1:]:
                joint = (joint[:, :, None] + part[:, None, :]).flatten(1)
            return np.asarray(joint.cpu(), np.float64)


def _outline(space: Any) -> object:
    """What must agree between a model and an environment. The model puts a picture's axes in order by itself."""
    if isinstance(space, spaces.Dict):
        return {key: _outline(part) for key, part in space.items()}
    if isinstance(space, spaces.Discrete):
        return int(space.n)
    return sorted(space.shape or ())


def _as_arrays(observation: Any) -> Any:
    if isinstance(observation, dict):
        return {key: np.asarray(part) for key, part in observation.items()}
    return np.asarray(observation)


def _stacked(observations: Sequence[Any]) -> Any:
    if isinstance(observations[0], dict):
        return {key: np.stack([each[key] for each in observations]) for key in observations[0]}
    return np.stack([np.asarray(each) for each in observations])
