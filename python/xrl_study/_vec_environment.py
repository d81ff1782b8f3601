"""Plays the one environment in a Stable-Baselines3 VecEnv, through the VecEnv's own wrappers."""

from typing import Any

import gymnasium
import numpy as np

from ._environment import Environment, Outcome, State, outcome_of


def environment_of(env: Any) -> Environment:
    return _VecEnvironment(env) if hasattr(env, "env_is_wrapped") else Environment(env)


class _Held(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Keeps the true reward, and ignores the reset with which a VecEnv would wipe an episode's last state."""

    may_reset = False
    outcome: Outcome

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        if self.may_reset:
            self.may_reset = False
            observation, _ = self.env.reset(seed=seed, options=options)
            self.outcome = Outcome(State(observation, observation), 0, False, False)
        return self.outcome.state.plain, {}

    def step(self, action: Any) -> Any:
        result = self.env.step(action)
        self.outcome = outcome_of(result)
        return result


class _VecEnvironment(Environment):
    def __init__(self, vec: Any) -> None:
        if vec.num_envs != 1 or not hasattr(vec.unwrapped, "envs"):
            raise ValueError(
                "A VecEnv must be a DummyVecEnv of one environment. Make it again with n_envs=1 and no vec_env_cls, "
                "and wrap it as in training."
            )
        super().__init__(vec.unwrapped.envs[0])
        self._vec = vec
        self._held = _Held(self.env)
        self._learning: list[Any] = []
        self.seen_space = vec.observation_space
        while hasattr(vec, "venv"):
            self.normalises |= "norm_obs" in vars(vec)
            if vars(vec).get("training"):
                self._learning.append(vec)
            vec = vec.venv

    def __enter__(self) -> Environment:
        self._vec.unwrapped.envs[0] = self._held
        for layer in self._learning:
            layer.training = False
        return self

    def __exit__(self, *_: object) -> None:
        self._vec.unwrapped.envs[0] = self.env
        for layer in self._learning:
            layer.training = True

    def _reset(self, seed: int) -> State:
        self._vec.seed(seed)
        self._held.may_reset = True
        return State(_only(self._vec.reset()), self._held.outcome.state.plain)

    def step(self, action: Any) -> Outcome:
        batch, _, ended, infos = self._vec.step(np.asarray([action]))
        seen = infos[0]["terminal_observation"] if ended[0] else _only(batch)
        return self._held.outcome._replace(state=State(seen, self._held.outcome.state.plain))


def _only(batch: Any) -> Any:
    if isinstance(batch, dict):
        return {key: part[0] for key, part in batch.items()}
    return tuple(part[0] for part in batch) if isinstance(batch, tuple) else batch[0]
