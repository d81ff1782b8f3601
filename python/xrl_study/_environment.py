"""One way to play a Gymnasium environment, whatever wraps it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import gymnasium

from . import _checks, _limits
from ._messages import brief, warn

USUAL_CAP = 1_000
ATARI_CAP = 10_000
ATARI_FRAMES_PER_SECOND = 60


class State(NamedTuple):
    seen: Any
    """The observation that the agent gets."""
    plain: Any
    """The same before a VecEnv normalises or stacks it."""


class Outcome(NamedTuple):
    state: State
    reward: float
    terminated: bool
    truncated: bool


class Environment:
    def __init__(self, env: Any) -> None:
        if isinstance(env, gymnasium.vector.VectorEnv):
            raise TypeError('env is a vector of environments. Pass one: gymnasium.make(id, render_mode="rgb_array").')
        if not isinstance(env, gymnasium.Env):
            raise TypeError(
                f'env must be a Gymnasium environment, such as gymnasium.make(id, render_mode="rgb_array"), not '
                f"{brief(env)}. One written for the older Gym needs Shimmy's wrapper."
            )
        self.env: Any = env
        self.base: Any = env.unwrapped
        self.seen_space: gymnasium.Space[Any] = env.observation_space
        self.plain_space: gymnasium.Space[Any] = env.observation_space
        self.normalises = False
        self.name = str(self.base.spec.id if self.base.spec else type(self.base).__name__)[: _limits.NAME_LENGTH]
        if any(hasattr(layer, "was_real_done") for layer in self.layers()):
            warn(
                "Each episode ends with the first lost life. For whole games and true scores, give make_atari_env "
                'wrapper_kwargs={"terminal_on_life_loss": False, "clip_reward": False}.'
            )

    def layers(self) -> Iterator[Any]:
        """The wrappers from the outside in, and then the environment itself."""
        layer = self.env
        while isinstance(layer, gymnasium.Wrapper):
            yield layer
            layer = layer.env
        yield layer

    def setting(self, name: str) -> Any:
        """The outermost layer's attribute of that name, or None."""
        found = (getattr(layer, name) for layer in self.layers() if name in dir(layer))
        return next((value for value in found if value is not None), None)

    def own_step_limit(self) -> int | None:
        limit = self.setting("_max_episode_steps")
        return int(limit) if limit else None

    def default_step_limit(self) -> int:
        # MiniGrid keeps its limit here. Elsewhere the name may mean anything, so it only ever raises ours.
        hinted = self.setting("max_steps")
        usual = ATARI_CAP if hasattr(self.base, "ale") else USUAL_CAP
        return self.own_step_limit() or max(usual, hinted if isinstance(hinted, int) else 0)

    def steps_per_second(self) -> float:
        skipped = self.setting("_skip") or 1
        if hasattr(self.base, "ale"):
            own = self.setting("_frameskip")
            skipped *= (own if isinstance(own, int) else 3) * (self.setting("frame_skip") or 1)
            return float(ATARI_FRAMES_PER_SECOND / skipped)
        return float((self.env.metadata.get("render_fps") or 10) / skipped)

    def reset(self, seed: int) -> State:
        for layer in self.layers():
            # After a lost life, Stable-Baselines3's Atari wrapper would ignore the seed and play on.
            if "was_real_done" in vars(layer):
                layer.was_real_done = True
        self.env.action_space.seed(seed)
        return self._reset(seed)

    def _reset(self, seed: int) -> State:
        result = self.env.reset(seed=seed)
        if not (isinstance(result, tuple) and len(result) == 2 and isinstance(result[1], dict)):
            raise ValueError(f"env.reset gave {brief(result)}, but must give (observation, info).")
        return State(result[0], result[0])

    def step(self, action: Any) -> Outcome:
        return outcome_of(self.env.step(action))

    def __enter__(self) -> "Environment":
        return self

    def __exit__(self, *_: object) -> None:
        """Undoes whatever playing had to change."""


def outcome_of(result: Any) -> Outcome:
    if len(result) != 5:
        raise ValueError("env.step must give (observation, reward, terminated, truncated, info).")
    observation, given, terminated, truncated, _ = result
    reward = _checks.numbers(given, "The environment's reward")
    if reward.size != 1:
        raise ValueError(f"The environment's reward is {brief(given)}. Make it one number, with a RewardWrapper.")
    return Outcome(State(observation, observation), reward.item(), bool(terminated), bool(truncated))
