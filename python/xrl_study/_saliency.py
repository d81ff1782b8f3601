"""Chooses how saliency is found, and reads the caller's own."""

from typing import Any, Protocol

import numpy as np
from PIL import Image

from . import _checks
from ._agent import Agent
from ._checks import Array, OfObservation
from ._environment import Environment
from ._features import Features
from ._messages import brief
from ._observations import parts_of
from ._saliency_of_features import FeatureSaliency
from ._saliency_of_pictures import PictureSaliency

LONGEST_SIDE = 84
OWN_WAY = "pass saliency= a function of your own, which gives one number for each feature, or a grid over the frame."


class StepSaliency(Protocol):
    def of(self, observation: Any, frame: Array | None) -> Array:
        """One number for each feature, or a grid over the frame."""


def saliency_for(
    given: bool | OfObservation, environment: Environment, agent: Agent, features: Features, *, has_frames: bool
) -> StepSaliency | FeatureSaliency | None:
    if callable(given):
        return _OwnSaliency(given, features)
    if not isinstance(given, bool):
        raise TypeError(f"saliency= must be True, False or a function of the observation, not {brief(given)}.")
    if not given:
        return None
    if agent.remembers:
        raise ValueError(f"saliency=True cannot ask a recurrent model again without upsetting its memory: {OWN_WAY}")
    pictures = [part for part in parts_of(environment.seen_space) if part.picture_axes]
    if pictures and not has_frames:
        raise ValueError("The saliency of a picture is laid over the frames, so it cannot go with frames=False.")
    if pictures:
        return PictureSaliency(agent, pictures)
    layout = features.layout
    if layout is None or not layout.complete or not layout.names:
        raise ValueError(
            "saliency=True changes each number of the observation, and shows the effect by that number's name. But "
            f"the features here are not the numbers of {brief(environment.seen_space)}, and that is no picture of the "
            f"frame. Give features= a list that names every number, or {OWN_WAY}"
        )
    seen, plain = (list(parts_of(space)) for space in (environment.seen_space, environment.plain_space))
    if [part.size for part in seen] != [part.size for part in plain]:
        raise ValueError(f"saliency=True cannot match a VecEnv's stacked observations to the features: {OWN_WAY}")
    return FeatureSaliency(agent, layout, bounded=not environment.normalises)


class _OwnSaliency:
    def __init__(self, function: OfObservation, features: Features) -> None:
        self._function, self._features = function, features
        self._shape: tuple[int, ...] | None = None

    def of(self, observation: Any, frame: Array | None) -> Array:
        values = _checks.numbers(self._function(observation), "saliency")
        count = len(self._features.names)
        while values.ndim > 2 and 1 in values.shape:
            values = values.squeeze(values.shape.index(1))
        if values.shape == (1, count):
            values = values[0]
        if not values.size or (values.shape != (count,) and (values.ndim != 2 or frame is None)):
            raise ValueError(
                f"saliency gave the shape {values.shape}, but must give one number for each feature, ({count},), "
                "or, if frames are kept, a grid of (rows, columns) to lay over them."
            )
        if values.shape != (self._shape or values.shape):
            raise ValueError(f"saliency gave the shape {values.shape} after {self._shape}, but must keep to one.")
        self._shape = values.shape
        if values.min() < 0:
            raise ValueError("saliency gave a number below 0. Give absolute values.")
        if values.ndim == 1 or max(values.shape) <= LONGEST_SIDE:
            return values
        grid = Image.fromarray(values.astype(np.float32))
        grid.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BOX)
        return np.asarray(grid)
