"""Plays episodes into an archive, and describes those that were finished."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from . import _limits
from ._agent import Agent
from ._archive import Archive, Film, check_piece_size, frames_per_piece
from ._camera import Camera
from ._checks import Array
from ._environment import Environment, State
from ._features import Features
from ._messages import Progress
from ._saliency import StepSaliency
from ._saliency_of_features import FeatureSaliency


@dataclass
class Recorder:
    environment: Environment
    agent: Agent
    features: Features
    camera: Camera | None
    saliency: StepSaliency | FeatureSaliency | None
    archive: Archive
    max_steps: int
    steps_per_second: float
    episodes: list[dict[str, Any]] = field(default_factory=list)
    fingerprints: set[bytes] = field(default_factory=set)
    """One for each episode that differs from the others."""
    steps: int = 0
    place: str = "the start"
    found_salience: bool = False
    _saliency_shape: tuple[int, ...] | None = None

    def play(self, seed: int, progress: Progress) -> bool:
        """Adds an episode whole, or not at all. Tells whether the environment ended it, and not `max_steps`."""
        mark, finished = self.archive.mark(), len(self.episodes)
        try:
            return self._play(seed, progress)
        except BaseException:
            del self.episodes[finished:]
            self.archive.go_back(mark)
            raise

    def _play(self, seed: int, progress: Progress) -> bool:
        number = len(self.episodes)
        film = Film(self.archive, number)
        rows: defaultdict[str, list[Array]] = defaultdict(list)

        def keep(piece: str, values: Any) -> None:
            rows[piece].append(np.array(values, np.int32 if piece == "actions" else np.float32))
            check_piece_size(len(rows[piece]) * rows[piece][0].nbytes)

        def look(state: State) -> Array | None:
            keep("features", self.features.of(state.plain))
            if self.camera is None:
                return None
            frame = self.camera.take(state.plain)
            film.add(frame)
            return frame

        self.place = f"the start of episode {number + 1} (seed {seed})"
        state = self.environment.reset(seed)
        self.agent.forget()
        first_frame = frame = look(state)
        total, steps, terminated, truncated = 0.0, 0, False, False
        while not (terminated or truncated) and steps < self.max_steps:
            steps += 1
            if self.steps + steps > _limits.STEPS:
                raise _limits.TooLargeError(f"A recording holds at most {_limits.STEPS:,} steps.")
            self.place = f"step {steps} of episode {number + 1} (seed {seed})"
            progress.show(f", step {steps:,}")
            action, index = self.agent.act(state.seen)
            if index is not None:
                keep("actions", index)
            for piece, values in self._reasons(state.seen, frame).items():
                keep(piece, values)
            state, reward, terminated, truncated = self.environment.step(action)
            keep("rewards", reward)
            total += reward
            frame = look(state)

        film.flush()
        if isinstance(self.saliency, FeatureSaliency):
            self.saliency.end_episode()
            self.archive.reserved_bytes += 4 * steps * len(self.features.names) + 1000
        fingerprint = hashlib.sha256(b"".join(end.tobytes() for end in (first_frame, frame) if end is not None))
        for piece, values_by_step in rows.items():
            if values_by_step[0].size:
                stacked = np.stack(values_by_step)
                self.archive.add(f"{number}/{piece}", stacked)
                fingerprint.update(stacked.tobytes())
        self.fingerprints.add(fingerprint.digest())
        self.episodes.append({"seed": seed, "steps": steps, "reward": total, "terminated": terminated})
        self.steps += steps
        return terminated or truncated

    def _reasons(self, observation: Any, frame: Array | None) -> dict[str, Array]:
        reasons = {}
        if self.agent.has_q:
            reasons["q"] = self.agent.q(observation)
        if self.agent.has_probabilities:
            reasons["probabilities"] = self.agent.probabilities(observation)
        if self.agent.has_parts:
            reasons["reward-parts"] = self.agent.parts(observation)
        if isinstance(self.saliency, FeatureSaliency):
            self.saliency.see(observation)
        elif self.saliency:
            reasons["saliency"] = self.saliency.of(observation, frame)
            self._saliency_shape = reasons["saliency"].shape
            self.found_salience |= bool(reasons["saliency"].any())
        return reasons

    def add_waiting_saliency(self, *, shown: bool) -> None:
        if not isinstance(self.saliency, FeatureSaliency):
            return
        mark, self.archive.reserved_bytes = self.archive.mark(), 0
        self.place = "saliency, which asks the agent about changed observations"
        try:
            with Progress("Saliency of episode", len(self.episodes), shown=shown) as progress:
                for number, values in enumerate(self.saliency.by_episode(len(self.episodes))):
                    progress.show()
                    self.archive.add(f"{number}/saliency", values)
                    self.found_salience |= bool(values.any())
                    progress.advance()
        except BaseException:
            self.archive.go_back(mark)
            raise
        self._saliency_shape = (len(self.features.names),)

    def manifest(self) -> dict[str, Any]:
        manifest: dict[str, Any] = {
            "format": "xrl-recording/1",
            "name": self.environment.name,
            "actions": self.agent.actions.names,
            "features": self.features.names,
        }
        if self.agent.has_q:
            manifest["q"] = True
        if self.agent.has_probabilities:
            manifest["probabilities"] = True
        if self.agent.has_parts:
            manifest["rewardParts"] = self.agent.part_names
        if shape := self._saliency_shape:
            over_frame = {"over": "frame", "width": shape[-1], "height": shape[0]}
            manifest["saliency"] = over_frame if len(shape) == 2 else {"over": "features"}
        if self.camera:
            width, height = self.camera.size
            manifest["frames"] = {
                "width": width,
                "height": height,
                "perPiece": frames_per_piece(width, height),
                "perSecond": self.steps_per_second,
            }
        return {**manifest, "episodes": self.episodes}
