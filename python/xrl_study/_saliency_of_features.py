"""Saliency by changing one feature at a time, by as much as it varies in the recording."""

import copy
import pickle
import tempfile
from collections.abc import Iterator
from typing import Any

import numpy as np

from ._agent import Agent
from ._checks import LARGEST, Array
from ._layout import Layout

MOST_OTHER_VALUES = 8


def squared_change(before: Array, after: Array) -> Array:
    """Half the squared distance of each row from `before`, over the actions that both allow."""
    allowed = np.isfinite(before) & np.isfinite(after)
    change = np.where(allowed, after, 0) - np.where(allowed, before, 0)
    return np.asarray(np.minimum(0.5 * (change**2).sum(axis=1), LARGEST))


class FeatureSaliency:
    """The spread is known only after the last episode, so observations wait in a nameless temporary file."""

    def __init__(self, agent: Agent, layout: Layout, *, bounded: bool) -> None:
        self._agent, self._layout, self._bounded = agent, layout, bounded
        self._waiting = tempfile.TemporaryFile()  # noqa: SIM115
        self._episode: list[Any] = []
        self._count = 0
        self._mean = np.zeros(len(layout.names))
        self._squares = np.zeros(len(layout.names))
        self._values: list[set[float]] = [set() for _ in layout.names]

    def see(self, observation: Any) -> None:
        self._episode.append(copy.deepcopy(observation))

    def end_episode(self) -> None:
        pickle.dump(self._episode, self._waiting)
        for observation in self._episode:
            row = self._layout.read(observation)
            self._count += 1
            offset = row - self._mean
            self._mean += offset / self._count
            self._squares += offset * (row - self._mean)
            for values, bounds, value in zip(self._values, self._layout.bounds, row, strict=True):
                if bounds is None and len(values) < 1000:
                    values.add(value)
        self._episode = []

    def by_episode(self, episodes: int) -> Iterator[Array]:
        self._waiting.seek(0)
        for _ in range(episodes):
            yield np.array([self._of(observation) for observation in pickle.load(self._waiting)], np.float32)

    def close(self) -> None:
        self._waiting.close()

    def _of(self, observation: Any) -> Array:
        row = self._layout.read(observation)
        batch, columns = [observation], []
        for column, value in enumerate(row):
            for other in self._others(column, value):
                changed = row.copy()
                changed[column] = other
                batch.append(self._layout.write(observation, changed))
                columns.append(column)
        responses = self._agent.responses(batch)
        owners = np.array(columns, np.intp)
        totals = np.bincount(owners, squared_change(responses[0], responses[1:]), len(row))
        return np.asarray(totals / np.maximum(1, np.bincount(owners, minlength=len(row))))

    def _others(self, column: int, value: float) -> list[float]:
        bounds = self._layout.bounds[column]
        if bounds is None and self._bounded:
            others = sorted(self._values[column] - {value})
            return others[:: max(1, -(-len(others) // MOST_OTHER_VALUES))]
        deviation = np.sqrt(self._squares[column] / self._count)
        low, high = bounds if bounds and self._bounded else (-np.inf, np.inf)
        return [max(value - deviation, min(low, value)), min(value + deviation, max(high, value))]
