"""Saliency by blurring one spot at a time (Greydanus and others 2018)."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from PIL import Image

from ._agent import Agent
from ._checks import Array
from ._observations import Part
from ._saliency_of_features import squared_change

# The paper's lengths, in a picture of SIDE pixels. Other sizes get them in proportion.
SIDE, STRIDE, SPOT, BLUR = 84, 5, 5, 3
LEAST_LIKENESS = 0.8


class PictureSaliency:
    def __init__(self, agent: Agent, pictures: Sequence[Part]) -> None:
        self._agent, self._pictures = agent, pictures
        self._matched: Part | None = None

    def of(self, observation: Any, frame: Array | None) -> Array:
        assert frame is not None
        part = self._matched or self._match(observation, frame)
        axes = part.picture_axes
        assert axes
        picture = _planes(part, observation)
        height, width = picture.shape[-2:]
        scale = max(height, width) / SIDE
        down, across = (_bells(np.arange(side), side, BLUR * scale) for side in (height, width))
        blurred = (down / down.sum(1, keepdims=True)) @ picture @ (across / across.sum(1, keepdims=True)).T
        change = blurred - picture
        rows, columns = (_bells(_centres(side, STRIDE * scale), side, SPOT * scale) for side in (height, width))
        whole = np.dtype(part.space.dtype).kind != "f"
        scores = []
        for row in rows:
            # The plain observation goes in each batch, so that rounding in the network is the same for all.
            batch = [observation]
            for column in columns:
                changed = picture + np.outer(row, column) * change
                batch.append(
                    part.replace(observation, np.moveaxis(changed.round() if whole else changed, (-2, -1), axes))
                )
            responses = self._agent.responses(batch)
            scores.append(squared_change(responses[0], responses[1:]))
        return np.array(scores)

    def _match(self, observation: Any, frame: Array) -> Part:
        """The grid is stretched over the frame, which is honest only if the agent sees that same view."""
        grey = np.asarray(Image.fromarray(frame).convert("L"), np.float32)
        if np.ptp(grey) == 0:
            return self._pictures[0]
        likeness = [_likeness(_planes(part, observation), grey) for part in self._pictures]
        if max(likeness) < LEAST_LIKENESS:
            raise ValueError(
                "The picture that the agent observes is not the view that the frames show, so its saliency would mark "
                "the wrong places. Show the agent's own view, with frames=lambda observation: picture, or pass "
                "saliency= a function of your own."
            )
        self._matched = self._pictures[int(np.argmax(likeness))]
        return self._matched


def _planes(part: Part, observation: Any) -> Array:
    assert part.picture_axes
    return np.moveaxis(part.read(observation).astype(np.float32), part.picture_axes, (-2, -1))


def _centres(side: int, stride: float) -> Array:
    cells = max(1, round(side / stride))
    return (np.arange(cells) + 0.5) * side / cells - 0.5


def _bells(centres: Array, side: int, deviation: float) -> Array:
    return np.asarray(np.exp(-0.5 * ((np.arange(side) - centres[:, None]) / deviation) ** 2), np.float32)


def _likeness(picture: Array, grey: Array) -> float:
    """The best correlation of the frame with any one colour or stacked frame, or with their mean."""

    def coarse(plane: Array) -> Array:
        small = np.asarray(Image.fromarray(np.ascontiguousarray(plane)).resize((21, 21), Image.Resampling.BILINEAR))
        centred = (small - small.mean()).ravel()
        return np.asarray(centred / (np.linalg.norm(centred) or 1))

    planes, target = picture.reshape(-1, *picture.shape[-2:]), coarse(grey)
    return max(abs(float(coarse(plane) @ target)) for plane in [*planes, planes.mean(0)])
