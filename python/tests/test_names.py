"""A default name is checked against what the environment does."""

import gymnasium
import numpy as np
import pytest
from reading import recorded
from toy import TAXI, Toy, first

from xrl_study._known_names import in_words


def change(env, action, feature, path):
    """How the feature of that name changes in one step of the action of that name, over five starts."""
    names = recorded(env, first, path, max_steps=1, frames=False).manifest
    file = recorded(env, lambda _: names["actions"].index(action), path, episodes=5, max_steps=1, frames=False)
    before, after = sum(file.array("features", n) for n in range(5))[:, names["features"].index(feature)]
    return after - before


@pytest.mark.filterwarnings("ignore:Every episode")
@pytest.mark.parametrize(
    ("name", "options", "action", "feature", "sign"),
    [
        ("CartPole-v1", {}, "left", "cart speed", -1),
        ("CartPole-v1", {}, "left", "pole spin", 1),
        ("MountainCar-v0", {}, "push left", "speed", -1),
        ("MountainCar-v0", {}, "push right", "position", 1),
        ("Acrobot-v1", {}, "swing anticlockwise", "joint spin", 1),
        ("Acrobot-v1", {}, "swing clockwise", "joint spin", -1),
        ("Blackjack-v1", {}, "stick", "player's total", 0),
        ("Blackjack-v1", {}, "hit", "dealer's card", 0),
        ("CliffWalking-v1", {}, "up", "y", -1),
        *(
            ("FrozenLake-v1", {"desc": ["FFF", "FSF", "FFG"], "is_slippery": False}, *move)
            for move in [("left", "x", -1), ("right", "x", 1), ("up", "y", -1), ("down", "y", 1)]
        ),
        (TAXI, {}, "up", "row", -1),
        (TAXI, {}, "down", "row", 1),
    ],
)
def test_a_named_action_changes_a_named_feature_as_the_names_say(path, name, options, action, feature, sign):
    assert np.sign(change(gymnasium.make(name, **options), action, feature, path)) == sign


def test_wrappers_that_may_change_a_meaning_leave_numbers_and_a_hint(path, capsys):
    env = gymnasium.make("CartPole-v1")
    env = gymnasium.wrappers.TransformAction(env, lambda action: 1 - action, env.action_space)
    env = gymnasium.wrappers.TransformObservation(env, lambda seen: seen[::-1], env.observation_space)
    manifest = recorded(env, first, path, frames=False).manifest
    assert (manifest["actions"][0], manifest["features"][0]) == ("action 0", "feature 0")
    said = capsys.readouterr().err
    assert "Name them with actions=" in said
    assert "Name them with features=" in said
    recorded(Toy(), first, path, actions=["a", "b"], features=["c", "d"])
    assert "Name them" not in capsys.readouterr().err


def test_a_joystick_is_put_in_words():
    said = [in_words(name) for name in ("NOOP", "FIRE", "UP", "UPLEFTFIRE", "RIGHTFIRE", "PICK_UP")]
    assert said == ["do nothing", "fire", "up", "up-left and fire", "right and fire", "pick up"]
