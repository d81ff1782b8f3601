"""Writes tests/fixtures/python: `PYTHONPATH=python python python/tests/make_fixtures.py`."""

import gymnasium
import numpy as np
from planning import action_values
from reading import ROOT

import xrl_study

FIXTURES = ROOT / "tests/fixtures/python"


def write(folder):
    env = gymnasium.make("FrozenLake-v1", desc=["SFF", "HHG"], is_slippery=False)
    q = action_values(env).round(4)
    shared = {
        "actions": ["left", "down", "right", "up"],
        "reward_parts": lambda state: {"gift": q[state] + 1, "time": [-1] * 4},
        "frames": lambda state: np.kron(np.arange(6).reshape(2, 3) == state, np.ones((4, 4))),
    }
    xrl_study.record(env, q, folder / "lake.xrl", episodes=2, saliency=True, **shared)
    xrl_study.tabulate(env, q, folder / "lake.model.json", **shared)


if __name__ == "__main__":
    write(FIXTURES)
