"""An environment that is whatever a test needs."""

from typing import ClassVar

import gymnasium
import numpy as np
from gymnasium import spaces

TAXI = next(name for name in gymnasium.registry if name.startswith("Taxi-"))


def drawn(name, **arguments):
    return gymnasium.make(name, render_mode="rgb_array", **arguments)


class Toy(gymnasium.Env):
    """Gives random observations for `length` steps, and keeps them and the actions that it got."""

    metadata: ClassVar = {"render_modes": ["rgb_array"]}

    def __init__(self, observations=None, actions=None, length=3, draw=None):
        self.observation_space = spaces.Box(-1, 1, (2,)) if observations is None else observations
        self.action_space = spaces.Discrete(2) if actions is None else actions
        self.length, self.render_mode = length, "rgb_array"
        self.draw = draw or (lambda step: np.full((4, 6, 3), step % 256, np.uint8))

    def observe(self):
        self.seen.append(self.observation_space.sample())
        return self.seen[-1]

    def reset(self, *, seed=None, options=None):
        self.observation_space.seed(seed)
        self.seen, self.taken = [], []
        return self.observe(), {}

    def step(self, action):
        assert self.action_space.contains(action)
        self.taken.append(action)
        return self.observe(), len(self.taken), len(self.taken) == self.length, False, {}

    def render(self):
        return self.draw(len(self.taken))


def first(_):
    return 0
