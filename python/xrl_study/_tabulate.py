"""`tabulate`: a finite environment whole, as an xrl-model/2 file."""

import base64
import io
import json
import os
from collections.abc import Sequence
from numbers import Real
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from . import _limits
from ._actions import Actions
from ._agent import Agent
from ._camera import OTHER_WAYS, camera_for
from ._checks import Array, OfObservation
from ._features import Features
from ._files import PendingFile
from ._messages import Progress, brief, counted, say
from ._table import Step, Table
from ._vec_environment import environment_of


def tabulate(
    env: Any,
    policy: Any,
    path: str | os.PathLike[str],
    *,
    actions: Sequence[str] | None = None,
    features: Sequence[str] | OfObservation | None = None,
    q_values: OfObservation | None = None,
    probabilities: OfObservation | None = None,
    reward_parts: OfObservation | None = None,
    discount: float = 0.99,
    frames: bool | OfObservation = True,
    deterministic: bool = True,
    progress: bool = True,
) -> Path:
    """Writes every state of an environment that lists its steps in `env.unwrapped.P`, and returns the file's path.

    The arguments are those of `record`, but for these:

    Args:
        path: The file to write, such as "taxi.model.json".
        probabilities: If given, the model's policy draws its actions by them.
        discount: How much a reward counts for each step that it lies ahead.
        deterministic: False makes the probabilities of PPO or A2C the model's policy.
    """
    if not isinstance(discount, Real) or not 0 < discount <= 1:
        raise ValueError(f"discount= must be above 0 and at most 1, not {brief(discount)}.")
    environment = environment_of(env)
    listed = Actions(environment, actions)
    table = Table(environment, listed)
    agent = Agent(
        policy,
        environment,
        listed,
        deterministic=deterministic,
        q_values=q_values,
        probabilities=probabilities,
        reward_parts=reward_parts,
    )
    if agent.remembers or environment.normalises or environment.seen_space != environment.plain_space:
        raise ValueError("This agent's action depends on more than the state, or on a VecEnv. Use xrl_study.record.")
    draws = probabilities is not None or (agent.has_probabilities and not deterministic)
    described = Features(environment, features)
    camera = camera_for(environment, frames)
    environment.reset(0)
    if frames is True and not hasattr(environment.base, "s"):
        raise ValueError(
            f"To draw each state, {environment.name} must render the one in env.unwrapped.s, as toy text does. "
            + OTHER_WAYS
        )

    rows: list[dict[str, Any]] = []
    pictures: list[str] = []
    with PendingFile(path) as output:
        with Progress("State", len(table.steps), shown=progress) as shown:
            size = 0
            for state, steps in enumerate(table.steps):
                shown.show()
                _put_in_state(environment.base, table.own_state(state))
                observation = table.observation(state)
                row = {"states": described.of(observation).tolist()}
                if state not in table.endings:
                    row |= _choices(agent, observation, steps, state, draws=draws)
                rows.append(row)
                if camera:
                    pictures.append(_png(camera.take(observation)))
                    size += len(pictures[-1])
                    _check_size(size, pixels=len(table.steps) * camera.size[0] * camera.size[1])
                shown.advance()
        environment.reset(0)

        model: dict[str, Any] = {
            "format": "xrl-model/2",
            "name": environment.name,
            "actions": listed.names,
            "features": described.names,
            "states": [row["states"] for row in rows],
            "terminal": [state in table.endings for state in range(len(rows))],
            "transitions": [row.get("transitions", []) for row in rows],
            "rewards": [row.get("rewards", []) for row in rows],
            "policy": [row.get("policy") for row in rows],
            "starts": list(table.starts.items()),
            "discount": float(discount),
        }
        if goals := table.goals():
            model["predicates"] = {"goal": goals}
        if limit := environment.own_step_limit():
            model["maxSteps"] = min(limit, _limits.MODEL_STEPS)
        if agent.has_q:
            model["q"] = [row.get("q") for row in rows]
        if agent.has_parts:
            model["rewardParts"] = {"names": agent.part_names, "values": [row.get("parts") for row in rows]}
        if camera:
            model["frames"] = {"width": camera.size[0], "height": camera.size[1], "png": pictures}
        content = json.dumps(model, allow_nan=False, separators=(",", ":")).encode() + b"\n"
        _check_size(len(content))
        output.file.write(content)
        written = output.keep()
    if progress:
        say(f"Wrote {written}: {counted(len(rows), 'state')}, {len(content) / 1e6:.1f} MB.")
    return written


def _check_size(size: int, *, pixels: int = 0) -> None:
    if size > _limits.MODEL_BYTES or pixels > _limits.MODEL_PIXELS:
        raise ValueError(
            "A model file holds at most 200 MB, and 1,000 million pixels. Pass frames=False, or use xrl_study.record."
        )


def _put_in_state(base: Any, state: int) -> None:
    # Toy text turns its figure by the last action, which is no part of a state.
    for name, value in {"s": state, "lastaction": None, "taxi_orientation": 0}.items():
        if hasattr(base, name):
            setattr(base, name, value)


def _choices(agent: Agent, observation: Any, steps: list[list[Step]], state: int, *, draws: bool) -> dict[str, Any]:
    row: dict[str, Any] = {}
    if agent.has_q:
        values = agent.q(observation).tolist()
        steps = [[] if value == -np.inf else each for value, each in zip(values, steps, strict=True)]
        row["q"] = [value if each else None for value, each in zip(values, steps, strict=True)]
    if agent.has_parts:
        row["parts"] = agent.parts(observation).tolist()
    row["policy"] = agent.probabilities(observation).tolist() if draws else agent.act(observation)[1]
    for action in np.flatnonzero(row["policy"]) if draws else [row["policy"]]:
        if not steps[action]:
            raise ValueError(f"In state {state} the policy takes action {action}, which P or q_values rules out there.")
    row["transitions"] = [[[step.after, step.probability] for step in each] for each in steps]
    row["rewards"] = [[step.reward for step in each] for each in steps]
    return row


def _png(frame: Array) -> str:
    file = io.BytesIO()
    # Maximum coverage keeps the colours of small figures, and is exact up to 256 colours.
    Image.fromarray(frame).quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(file, "PNG")
    return base64.b64encode(file.getvalue()).decode()
