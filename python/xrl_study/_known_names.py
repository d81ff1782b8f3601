"""Plain names for the actions and features of Gymnasium's own environments, which only number them."""

import re
from typing import NamedTuple

import gymnasium

from ._environment import Environment


class Names(NamedTuple):
    actions: tuple[str, ...] = ()
    features: tuple[str, ...] = ()


_BY_CLASS = {
    "AcrobotEnv": Names(
        ("swing clockwise", "do nothing", "swing anticlockwise"),
        ("upper arm cosine", "upper arm sine", "joint cosine", "joint sine", "upper arm spin", "joint spin"),
    ),
    "BlackjackEnv": Names(("stick", "hit"), ("player's total", "dealer's card", "usable ace")),
    "CartPoleEnv": Names(("left", "right"), ("cart position", "cart speed", "pole angle", "pole spin")),
    "CliffWalkingEnv": Names(("up", "right", "down", "left")),
    "Continuous_MountainCarEnv": Names(features=("position", "speed")),
    "FrozenLakeEnv": Names(("left", "down", "right", "up")),
    "MountainCarEnv": Names(("push left", "do nothing", "push right"), ("position", "speed")),
    "PendulumEnv": Names(features=("angle cosine", "angle sine", "spin")),
    "TaxiEnv": Names(("down", "up", "right", "left", "pick up", "drop off")),
}


def known_names(environment: Environment) -> Names:
    """A wrapper or a subclass may give the same numbers another meaning, and a wrong name is worse than none."""
    base, kind = environment.base, type(environment.base)
    names = _BY_CLASS.get(kind.__name__, Names()) if kind.__module__.startswith("gymnasium.") else Names()
    layers = list(environment.layers())
    keeps_actions = environment.env.action_space == base.action_space and not any(
        isinstance(layer, gymnasium.ActionWrapper) for layer in layers
    )
    keeps_features = environment.plain_space == base.observation_space and not any(
        isinstance(layer, gymnasium.ObservationWrapper) for layer in layers
    )
    return Names(names.actions if keeps_actions else (), names.features if keeps_features else ())


def in_words(action: object) -> str:
    """Atari's NOOP and UPLEFTFIRE, and any OTHER_NAME, as a participant would say them."""
    name = str(action).lower().replace("_", " ")
    if name == "noop":
        return "do nothing"
    if joystick := re.fullmatch("(up|down)?(left|right)?(fire)?", name):
        return " and ".join(filter(None, ["-".join(filter(None, joystick.groups()[:2])), joystick[3]]))
    return name


def are_numbered(names: list[str] | None) -> bool:
    return any(re.fullmatch(r"(action|feature)( -?\d+)+", name) for name in names or [])
