import collections
import os
import subprocess
import sys
import tracemalloc

import gymnasium
import numpy as np
import pytest
import torch
from gymnasium import spaces
from reading import ROOT, Recording, recorded
from room import Room, follow_the_wall
from toy import TAXI, Toy, drawn, first

import xrl_study
from xrl_study import _limits


def balance(observation):
    return int(observation[2] + observation[3] > 0)


def test_a_recording_is_what_playing_by_hand_gives(path):
    names = ["position", "speed", "angle", "spin"]
    file = recorded(drawn("CartPole-v1"), balance, path, episodes=2, seed=7, max_steps=22, features=names)
    env = drawn("CartPole-v1")
    observations, frames = [env.reset(seed=8)[0]], [env.render()]
    for _ in range(22):
        observations.append(env.step(balance(observations[-1]))[0])
        frames.append(env.render())
    assert file.manifest == {
        "format": "xrl-recording/1",
        "name": "CartPole-v1",
        "actions": ["left", "right"],
        "features": names,
        "frames": {"width": 600, "height": 400, "perPiece": 11, "perSecond": 50},
        "episodes": [{"seed": seed, "steps": 22, "reward": 22, "terminated": False} for seed in (7, 8)],
    }
    assert np.array_equal(file.array("features", 1), observations)
    assert np.array_equal(file.frames(1), frames)
    assert file.array("actions", 1).tolist() == [balance(each) for each in observations[:-1]]


def test_agents_share_their_starts_and_a_seed_gives_the_same_file(path):
    env = gymnasium.make("CartPole-v1")
    good = recorded(env, balance, path, episodes=3, frames=False)
    random = recorded(env, lambda _: env.action_space.sample(), path, episodes=3, frames=False)
    assert all(np.array_equal(good.array("features", n)[0], random.array("features", n)[0]) for n in range(3))
    before = path.read_bytes()
    recorded(env, lambda _: env.action_space.sample(), path, episodes=3, frames=False)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("space", "names"),
    [
        (spaces.Discrete(5, start=-2), ["state"]),
        (spaces.Box(0, 1, ()), ["feature 0"]),
        (spaces.Box(0, 1, (2, 2)), [f"feature {n}" for n in range(4)]),
        (spaces.MultiDiscrete([3, 4]), ["feature 0", "feature 1"]),
        (spaces.MultiBinary(2), ["feature 0", "feature 1"]),
        (spaces.Tuple([spaces.Discrete(9), spaces.Box(0, 1, (2,))]), ["feature 0", "feature 1", "feature 2"]),
        (
            spaces.Dict(a=spaces.Discrete(3), b=spaces.Dict(c=spaces.Box(0, 1, (2,))), d=spaces.Text(5)),
            ["a", "b c 0", "b c 1"],
        ),
    ],
)
def test_small_observations_are_the_features_and_can_be_perturbed(path, space, names):
    def policy(observation):
        assert space.contains(observation)
        return 0

    with pytest.warns(UserWarning, match="Saliency is 0 everywhere"):
        file = recorded(Toy(space), policy, path, saliency=True)
    assert file.manifest["features"] == names
    assert file.array("features").shape == (4, len(names))


@pytest.mark.parametrize("space", [spaces.Box(0, 255, (40, 40, 3), np.uint8), spaces.Box(0, 1, (500,)), spaces.Text(4)])
def test_other_observations_give_no_features_and_say_so(path, space, capsys):
    file = recorded(Toy(space), first, path)
    assert file.manifest["features"] == []
    assert "0/features" not in file.pieces
    assert "add features=" in capsys.readouterr().err


def test_toy_text_states_are_decoded(path):
    taxi = gymnasium.make(TAXI)
    file = recorded(taxi, first, path, max_steps=1, frames=False)
    assert file.array("features")[0].tolist() == list(taxi.unwrapped.decode(taxi.reset(seed=1)[0]))
    cliff = recorded(gymnasium.make("CliffWalking-v1"), first, path, max_steps=1, frames=False)
    assert cliff.manifest["features"] == ["x", "y"]
    assert cliff.array("features").tolist() == [[0, 3], [0, 2]]


def test_a_minigrid_room_names_its_own_actions_and_features(path):
    file = recorded(Room(), follow_the_wall, path)
    assert file.manifest["actions"][:3] == ["left", "right", "forward"]
    assert file.manifest["features"] == ["x", "y", "direction", "carrying"]
    assert file.array("features")[-1, :2].tolist() == [6, 6]


def test_features_may_be_a_function(path):
    env = Toy()
    file = recorded(env, first, path, features=lambda o: {"sum": o.sum(), "right": o[0] > 0})
    assert file.manifest["features"] == ["sum", "right"]
    assert file.array("features").tolist() == [[o.sum(), o[0] > 0] for o in env.seen]
    assert recorded(env, first, path, features=lambda o: [o[1]]).manifest["features"] == ["feature 0"]


@pytest.mark.parametrize(
    "output", [0, np.int8(0), 0.0, np.array(0), np.array([0]), torch.tensor([0]), (np.array(0), None), [0]]
)
def test_any_form_of_an_action_is_taken_and_counted_from_the_start(path, output):
    env = Toy(actions=spaces.Discrete(3, start=-1))
    file = recorded(env, lambda _: output, path)
    assert env.taken == [0, 0, 0]
    assert file.array("actions").tolist() == [1, 1, 1]
    assert file.manifest["actions"] == ["action -1", "action 0", "action 1"]


@pytest.mark.parametrize(
    "space", [spaces.MultiDiscrete([2, 3]), spaces.MultiBinary(2), spaces.Tuple([spaces.Discrete(2)] * 2)]
)
def test_actions_of_several_parts_are_listed(path, space):
    env = Toy(actions=space)
    file = recorded(env, lambda _: (1, 0), path)
    assert list(env.taken[0]) == [1, 0]
    assert file.manifest["actions"][file.array("actions")[0]] == "action 1 0"


def test_continuous_actions_are_recorded_with_advice(path):
    with pytest.warns(UserWarning, match="continuous.*clips work.*ActionWrapper") as caught:
        file = recorded(drawn("Pendulum-v1"), lambda _: 0.5, path, max_steps=2)
    assert __file__.replace("test_record", "reading") in [warning.filename for warning in caught]
    assert file.manifest["actions"] is None
    assert "0/actions" not in file.pieces
    assert len(file.frames()) == 3


def test_a_q_table_may_be_an_array_or_a_dict(path):
    env = gymnasium.make("Blackjack-v1")
    table = np.random.default_rng(0).random((32, 11, 2, 2), np.float32)
    as_dict = collections.defaultdict(None, {key: table[key] for key in np.ndindex(32, 11, 2)})
    for policy in (table, as_dict):
        file = recorded(env, policy, path, frames=False)
        start = tuple(file.array("features")[0].astype(int))
        assert np.array_equal(file.array("q")[0], table[start])
        assert file.array("actions")[0] == table[start].argmax()


def test_values_are_stored_by_action_and_then_by_kind(path):
    file = recorded(
        Toy(),
        first,
        path,
        q_values=lambda _: torch.tensor([[1, -torch.inf]], requires_grad=True),
        probabilities=lambda _: [0.75, 0.25],
        reward_parts=lambda _: {"fuel": [1, 2], "fare": [3, 4]},
    )
    assert file.array("q")[0].tolist() == [1, -np.inf]
    assert file.array("probabilities")[0].tolist() == [0.75, 0.25]
    assert file.manifest["rewardParts"] == ["fuel", "fare"]
    assert file.array("reward-parts")[0].tolist() == [1, 3, 2, 4]
    assert file.array("rewards").tolist() == [1, 2, 3]


def test_an_endless_episode_is_cut_off_aloud(path):
    with pytest.warns(UserWarning, match="cut off after 1,000 steps"):
        file = recorded(Toy(length=None), first, path)
    assert file.episodes[0]["steps"] == 1000
    assert not file.episodes[0]["terminated"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"env": "CartPole-v1"}, "must be a Gymnasium environment"),
        ({"env": gymnasium.make_vec("CartPole-v1", 2)}, "Pass one"),
        ({"policy": "cartpole.zip"}, "must be a function"),
        ({"policy": lambda _: 2}, "not a whole number from 0 to 1"),
        ({"policy": lambda _: 0.5}, "not a whole number"),
        ({"policy": lambda _: None}, "gave None"),
        ({"policy": lambda _: np.nan}, "must be finite"),
        ({"policy": lambda _: [0.2, 0.8]}, "pass this function as q_values="),
        ({"policy": np.zeros((3, 2))}, "needs discrete observations"),
        ({"actions": ["left"]}, "1 name, but the environment has 2 actions"),
        ({"actions": ["left", " left"]}, "'left' twice"),
        ({"actions": "lr"}, "list of names"),
        ({"actions": ["a", "b" * 101]}, "1 to 100 characters"),
        ({"features": ["a", "b", "c"]}, "3 names, but the observation has 2 numbers"),
        ({"features": lambda o: {"a": np.nan}}, r"features\['a'\] gave nan"),
        ({"features": lambda o: {str(o): 1}}, "must keep to its names"),
        ({"q_values": lambda _: [1, 2, 3]}, "3 numbers for 2 actions"),
        ({"q_values": lambda _: [1, 1e300]}, "must be finite"),
        ({"q_values": [1, 2]}, "must be a function"),
        ({"probabilities": lambda _: [2, -1]}, "softmax"),
        ({"reward_parts": lambda _: [1, 2]}, "must give a dict"),
        ({"reward_parts": lambda _: {str(n): [1, 2] for n in range(13)}}, "at most 12"),
        ({"env": Toy(actions=spaces.Box(0, 1)), "q_values": first}, "continuous.*q_values="),
        ({"episodes": 0}, "from 1 to 10,000"),
        ({"seed": -1}, "seed="),
    ],
)
def test_a_mistake_is_named_and_leaves_the_old_file(path, arguments, message):
    path.write_text("old")
    with pytest.raises((ValueError, TypeError), match=message):
        xrl_study.record(**{"env": Toy(), "policy": first, "path": path, **arguments})
    assert list(path.parent.iterdir()) == [path]
    assert path.read_text() == "old"


def test_a_bad_path_is_found_before_playing(path):
    with pytest.raises(FileNotFoundError, match="no folder"):
        xrl_study.record(Toy(), pytest.fail, path / "inside.xrl")
    with pytest.raises(ValueError, match="not a file"):
        xrl_study.record(Toy(), pytest.fail, path.parent)


def failing_at(call, error):
    calls = iter(range(10**6))

    def policy(_):
        if next(calls) == call:
            raise error
        return 0

    return policy


@pytest.mark.filterwarnings("ignore:Saliency is 0")
@pytest.mark.parametrize("saliency", [False, True])
def test_ctrl_c_keeps_just_the_finished_episodes(path, saliency):
    with pytest.raises(KeyboardInterrupt):
        xrl_study.record(Toy(length=100), failing_at(290, KeyboardInterrupt), path, saliency=saliency)
    whole = recorded(Toy(length=100), first, path.with_name("whole.xrl"), episodes=2, saliency=saliency)
    assert Recording(path).pieces == whole.pieces
    assert path.read_bytes() == path.with_name("whole.xrl").read_bytes()


def test_a_late_error_keeps_the_finished_episodes_beside_the_old_file(path, capsys):
    path.write_text("old")
    with pytest.raises(ZeroDivisionError):
        xrl_study.record(Toy(), failing_at(7, ZeroDivisionError), path)
    assert path.read_text() == "old"
    assert len(Recording(path.with_name("agent.unfinished.xrl")).episodes) == 2
    assert "Stopped at step 2 of episode 3 (seed 3)" in capsys.readouterr().err


@pytest.mark.parametrize(("limit", "value"), [("STEPS", 7), ("PIECES", 10), ("ARRAY_BYTES", 130)])
def test_the_episodes_that_fit_in_a_limit_are_kept(path, monkeypatch, limit, value):
    monkeypatch.setattr(_limits, limit, value)
    with pytest.warns(UserWarning, match="Only the first 2 episodes fit"):
        file = recorded(Toy(), first, path, episodes=5)
    assert {name.split("/")[0] for name in file.pieces} == {"0", "1", "manifest.json"}


def test_memory_does_not_grow_with_the_frames(path):
    env = Toy(length=64, draw=lambda step: np.full((100, 100, 3), step, np.uint8))
    tracemalloc.start()
    xrl_study.record(env, first, path, episodes=20)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 5 * 64 * 100 * 100 * 3


def test_progress_goes_to_stderr_and_no_learning_library_is_imported(path):
    program = """
import sys, gymnasium, xrl_study
xrl_study.record(gymnasium.make("CartPole-v1"), lambda _: 0, sys.argv[1], frames=False)
assert not {"torch", "stable_baselines3"} & set(sys.modules)
"""
    env = {**os.environ, "PYTHONPATH": str(ROOT / "python")}
    result = subprocess.run([sys.executable, "-c", program, path], capture_output=True, text=True, check=True, env=env)
    assert result.stdout == ""
    assert "Episode 1 of 30" in result.stderr
    assert f"Wrote {path}: 30 episodes" in result.stderr


def test_episodes_that_are_all_the_same_get_a_warning(path, recwarn):
    env = gymnasium.make("CliffWalking-v1")
    recorded(env, lambda _: env.action_space.sample(), path, episodes=3, max_steps=5, frames=False)
    assert not recwarn.list
    with pytest.warns(UserWarning, match="Every episode is the same"):
        recorded(env, first, path, episodes=3, max_steps=5, frames=False)
