"""A room with MiniGrid's spaces and attributes: a Dict of a symbolic view, a direction and a mission."""

from enum import IntEnum
from typing import ClassVar

import gymnasium
import numpy as np
from gymnasium import spaces
from PIL import Image, ImageDraw

SIZE, TILE = 8, 32
AHEAD = [(1, 0), (0, 1), (-1, 0), (0, -1)]
GOAL = (SIZE - 2, SIZE - 2)
Actions = IntEnum("Actions", ["left", "right", "forward", "pickup", "drop", "toggle", "done"], start=0)


class MissionSpace(spaces.Space):
    def __init__(self):
        super().__init__(dtype=str)

    def contains(self, x):
        return isinstance(x, str)


def is_wall(x, y):
    return not (0 < x < SIZE - 1 and 0 < y < SIZE - 1)


class Room(gymnasium.Env):
    metadata: ClassVar = {"render_modes": ["human", "rgb_array"], "render_fps": 10}

    def __init__(self, render_mode="rgb_array"):
        self.render_mode, self.actions, self.max_steps = render_mode, Actions, 60
        self.agent_pos = self.agent_dir = self.carrying = None
        self.action_space = spaces.Discrete(len(Actions))
        view = spaces.Box(0, 255, (7, 7, 3), np.uint8)
        self.observation_space = spaces.Dict(image=view, direction=spaces.Discrete(4), mission=MissionSpace())

    def observe(self):
        (x, y), (dx, dy) = self.agent_pos, AHEAD[self.agent_dir]
        image = np.zeros((7, 7, 3), np.uint8)
        for across, back in np.ndindex(7, 7):
            cell = (x + dx * (6 - back) - dy * (across - 3), y + dy * (6 - back) + dx * (across - 3))
            image[across, back] = (2, 5, 0) if is_wall(*cell) else (8, 1, 0) if cell == GOAL else (1, 0, 0)
        return {"image": image, "direction": self.agent_dir, "mission": "get to the green goal square"}

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.agent_pos = tuple(self.np_random.integers(1, SIZE - 2, 2))
        self.agent_dir, self.steps = int(self.np_random.integers(4)), 0
        return self.observe(), {}

    def step(self, action):
        self.steps += 1
        self.agent_dir = (self.agent_dir + {Actions.left: -1, Actions.right: 1}.get(action, 0)) % 4
        ahead = tuple(np.add(self.agent_pos, AHEAD[self.agent_dir]))
        if action == Actions.forward and not is_wall(*ahead):
            self.agent_pos = ahead
        won = self.agent_pos == GOAL
        return self.observe(), won * (1 - 0.9 * self.steps / self.max_steps), won, self.steps >= self.max_steps, {}

    def render(self):
        picture = Image.new("RGB", (SIZE * TILE, SIZE * TILE))
        pen = ImageDraw.Draw(picture)
        for x, y in np.ndindex(SIZE, SIZE):
            colour = "#646464" if is_wall(x, y) else "#00ff00" if (x, y) == GOAL else "black"
            pen.rectangle([x * TILE, y * TILE, (x + 1) * TILE, (y + 1) * TILE], colour, "#646464")
        centre = [(place + 0.5) * TILE for place in self.agent_pos]
        (x, y), (dx, dy) = centre, np.multiply(AHEAD[self.agent_dir], 11)
        pen.polygon([(x + dx, y + dy), (x - dx - dy, y - dy + dx), (x - dx + dy, y - dy - dx)], "red")
        return np.asarray(picture)


def follow_the_wall(observation):
    return Actions.right if observation["image"][3, 5, 0] == 2 else Actions.forward
