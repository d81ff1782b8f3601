import base64
import io

import gymnasium
import numpy as np
import pytest
from gymnasium import spaces
from gymnasium.wrappers import FlattenObservation, FrameStackObservation, TransformReward
from PIL import Image
from planning import action_values
from reading import tabulated
from toy import TAXI, Toy, drawn, first


def test_a_lake_is_written_whole(path):
    env = gymnasium.make("FrozenLake-v1")
    q = action_values(env)
    model = tabulated(env, q, path, frames=False, reward_parts=lambda s: {"gift": q[s], "time": [1, 2, 3, 4]})
    assert np.flatnonzero(model["terminal"]).tolist() == [5, 7, 11, 12, 15]
    assert (model["starts"], model["predicates"], model["maxSteps"]) == ([[0, 1]], {"goal": [15]}, 100)
    assert model["states"][14] == [2, 3]
    assert model["transitions"][14][2] == [[after, p] for p, after, _, _ in env.unwrapped.P[14][2]]
    assert model["rewards"][14][2] == [0, 1, 0]
    assert (model["q"][14], model["policy"][14]) == (q[14].tolist(), q[14].argmax())
    assert model["rewardParts"]["values"][14][2] == [q[14, 2], 3]
    assert model["policy"][15] is model["q"][15] is model["rewardParts"]["values"][15] is None


def test_taxi_has_its_starts_and_four_goals(path):
    model = tabulated(gymnasium.make(TAXI), first, path, frames=False)
    assert len(model["states"]) == 500
    assert [chance for _, chance in model["starts"]] == pytest.approx([1 / 300] * 300)
    goals = [model["states"][state] for state in model["predicates"]["goal"]]
    assert goals == [[0, 0, 0, 0], [0, 4, 1, 1], [4, 0, 2, 2], [4, 3, 3, 3]]


@pytest.mark.parametrize("name", ["FrozenLake-v1", "CliffWalking-v1"])
def test_a_state_looks_as_it_would_at_a_start_whatever_was_played_before(path, name):
    env, fresh = drawn(name), drawn(name)
    env.reset()
    env.step(3)
    pictures = tabulated(env, first, path)["frames"]["png"]
    fresh.reset()
    fresh.unwrapped.s = 6
    picture = Image.open(io.BytesIO(base64.b64decode(pictures[6])))
    assert picture.mode == "P"
    expected = Image.fromarray(fresh.render()).resize(picture.size, Image.Resampling.LANCZOS)
    assert np.abs(np.asarray(picture.convert("RGB"), int) - np.asarray(expected)).max() < 24
    assert len(set(pictures)) == len(pictures)


def test_wrappers_apply(path):
    env = TransformReward(FlattenObservation(gymnasium.make("FrozenLake-v1")), lambda reward: reward * 5)
    model = tabulated(env, lambda one_hot: one_hot.argmax() % 4, path, frames=False)
    assert model["policy"][:5] == [0, 1, 2, 3, 0]
    assert model["rewards"][14][2] == [0, 5, 0]


def loop():
    """Its first action ends the episode in the very state that it starts from."""
    env = Toy(spaces.Discrete(1))
    env.P = {0: {0: [(1, 0, 5, True)], 1: [(1, 0, 0, False)]}}
    return env


def test_a_state_that_both_ends_and_goes_on_gets_a_twin(path):
    model = tabulated(loop(), first, path, frames=False)
    assert model["terminal"] == [False, True]
    assert model["transitions"] == [[[[1, 1]], [[0, 1]]], []]
    assert model["starts"] == [[0, 1]]


def test_an_action_worth_minus_infinity_is_illegal(path):
    model = tabulated(loop(), [[1, -np.inf]], path, frames=False)
    assert (model["q"][0], model["transitions"][0][1], model["rewards"][0][1]) == ([1, None], [], [])


@pytest.mark.parametrize(
    ("env", "policy", "message"),
    [
        (gymnasium.make("Blackjack-v1"), first, "Use xrl_study.record"),
        (FrameStackObservation(drawn("FrozenLake-v1"), 2), first, "no one observation"),
        (drawn("FrozenLake-v1"), np.zeros((4, 16)), r"needs \(16, 4\)"),
        (gymnasium.make("FrozenLake-v1"), first, 'render_mode="rgb_array"'),
        (loop(), first, "env.unwrapped.s"),
    ],
)
def test_what_cannot_be_tabulated_is_told_why(path, env, policy, message):
    with pytest.raises(ValueError, match=message):
        tabulated(env, policy, path)
    assert list(path.parent.iterdir()) == []
