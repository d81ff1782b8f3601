"""What Python writes, the `xrl` command explains."""

import json

import gymnasium
import make_fixtures
import numpy as np
import pytest
from planning import action_values
from reading import Recording, explain, recorded
from toy import TAXI, Toy, drawn

import xrl_study


def test_highlights_finds_the_one_moment_that_matters(path):
    env = Toy(length=30)
    recorded(env, lambda _: 1, path, actions=["stay", "jump"], q_values=lambda _: [0, 7 if len(env.taken) == 12 else 1])
    [clip] = explain("highlights", "--recording", path, "--clips", 1)["clips"]
    assert (clip["step"], clip["importance"], set(clip["actions"])) == (12, 7, {"jump"})


def test_a_recorded_episode_is_played_back(path):
    env = drawn(TAXI)
    file = recorded(env, action_values(env), path, episodes=4)
    history = explain("episode", "--recording", path, "--start", 2, "--length", 50)["history"]
    assert history["actions"] == file.array("actions", 1).tolist()


def test_continuous_play_is_played_back(path):
    with pytest.warns(UserWarning, match="continuous"):
        recorded(drawn("Pendulum-v1"), lambda _: 0, path, max_steps=5)
    assert len(explain("episode", "--recording", path)["history"]["states"]) == 6


def test_a_tabulated_cliff_is_walked_along_its_edge(tmp_path):
    env = drawn("CliffWalking-v1")
    path = xrl_study.tabulate(env, action_values(env), tmp_path / "cliff.model.json")
    history = explain("episode", "--model", path, "--length", 50)["history"]
    assert history["states"] == [36, *range(24, 36), 47]


def test_a_tabulated_taxi_takes_gymnasiums_own_steps(tmp_path):
    env = gymnasium.make(TAXI)
    q = action_values(env)
    path = xrl_study.tabulate(env, q, tmp_path / "taxi.model.json", frames=False)
    history = explain("episode", "--model", path, "--length", 50)["history"]
    env.reset()
    env.unwrapped.s = history["states"][0]
    assert history["actions"] == np.argmax(q[history["states"][:-1]], 1).tolist()
    assert [env.step(action)[0] for action in history["actions"]] == history["states"][1:]
    assert history["actions"][-1] == 5


def test_the_fixtures_that_npm_test_opens_are_what_the_package_writes(tmp_path):
    make_fixtures.write(tmp_path)
    assert Recording(tmp_path / "lake.xrl").pieces == Recording(make_fixtures.FIXTURES / "lake.xrl").pieces
    new, kept = (json.loads((folder / "lake.model.json").read_text()) for folder in (tmp_path, make_fixtures.FIXTURES))
    # How a PNG is compressed depends on Pillow's zlib.
    assert len(new["frames"].pop("png")) == len(kept["frames"].pop("png"))
    assert new == kept
