"""`record`: episodes of any environment, as an xrl-recording/1 file."""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from numbers import Real
from pathlib import Path
from typing import Any

from . import _checks, _limits
from ._actions import Actions
from ._agent import Agent
from ._archive import Archive
from ._camera import camera_for
from ._checks import OfObservation
from ._features import Features
from ._files import PendingFile
from ._known_names import are_numbered
from ._messages import Progress, brief, counted, say, warn
from ._recorder import Recorder
from ._saliency import saliency_for
from ._saliency_of_features import FeatureSaliency
from ._vec_environment import environment_of

SMALLER = "Record fewer episodes, or pass a lower max_steps=."


def record(
    env: Any,
    policy: Any,
    path: str | os.PathLike[str],
    *,
    episodes: int = 30,
    seed: int = 1,
    actions: Sequence[str] | None = None,
    features: Sequence[str] | OfObservation | None = None,
    q_values: OfObservation | None = None,
    probabilities: OfObservation | None = None,
    saliency: bool | OfObservation = False,
    reward_parts: OfObservation | None = None,
    max_steps: int | None = None,
    frames: bool | OfObservation = True,
    steps_per_second: float | None = None,
    deterministic: bool = True,
    progress: bool = True,
) -> Path:
    """Plays episodes, writes them to a recording, and returns its path. Ctrl-C keeps the finished ones.

    Args:
        env: A Gymnasium environment made with `render_mode="rgb_array"`, or a Stable-Baselines3 VecEnv of one.
        policy: A function from an observation to an action, a Stable-Baselines3 model, or a Q-table.
        path: The file to write, such as "pole.xrl".
        episodes: How many to play.
        seed: Episode n, from 0, starts from `seed + n`, so agents that share a seed share their starts.
        actions: The actions' names, as participants will read them.
        features: Names for the observation's numbers, or a function from an observation to a dict of numbers.
        q_values: A function from an observation to each action's value. Read from a DQN or a Q-table by default.
        probabilities: A function from an observation to each action's probability. Read from PPO or A2C by default.
        saliency: True changes the observation and asks the agent again. Or a function from an observation to one
            number for each feature, or to a grid over the frame.
        reward_parts: A function from an observation to a dict, from each kind of reward to each action's value.
        max_steps: Where an episode is cut off. By default the environment's limit, or 1,000 (Atari: 10,000).
        frames: False keeps no pictures. A function from an observation to a picture replaces `env.render`.
        steps_per_second: How fast clips play. By default the environment's own speed.
        deterministic: False has a Stable-Baselines3 model sample its actions.
        progress: False prints nothing but warnings.
    """
    episodes = _checks.whole_number(episodes, "episodes", 1, _limits.EPISODES)
    seed = _checks.whole_number(seed, "seed", 0, 2**32 - 1 - episodes)
    if max_steps is not None:
        max_steps = _checks.whole_number(max_steps, "max_steps", 1, _limits.STEPS)
    if steps_per_second is not None and not (isinstance(steps_per_second, Real) and 0 < steps_per_second <= 1000):
        raise ValueError(f"steps_per_second= must be above 0 and at most 1,000, not {brief(steps_per_second)}.")

    with ExitStack() as stack:
        environment = stack.enter_context(environment_of(env))
        agent = Agent(
            policy,
            environment,
            Actions(environment, actions),
            deterministic=deterministic,
            q_values=q_values,
            probabilities=probabilities,
            reward_parts=reward_parts,
        )
        described = Features(environment, features)
        camera = camera_for(environment, frames)
        salience = saliency_for(saliency, environment, agent, described, has_frames=camera is not None)
        if isinstance(salience, FeatureSaliency):
            stack.callback(salience.close)
        if not agent.actions.count:
            warn(
                f"{agent.actions.why_unlisted}. Episodes and clips work, but not the methods and questions that name "
                "or compare actions. For those, give the agent a few discrete actions, with a gymnasium.ActionWrapper."
            )
        output = stack.enter_context(PendingFile(path))
        recorder = Recorder(
            environment,
            agent,
            described,
            camera,
            salience,
            stack.enter_context(Archive(output.file)),
            max_steps or environment.default_step_limit(),
            float(steps_per_second or environment.steps_per_second()),
        )
        try:
            try:
                _play(recorder, range(seed, seed + episodes), cap_is_ours=max_steps is None, shown=progress)
            except KeyboardInterrupt:
                if recorder.episodes:
                    recorder.add_waiting_saliency(shown=progress)
                raise
            recorder.add_waiting_saliency(shown=progress)
        except BaseException as error:
            say(f"Stopped at {recorder.place}.")
            if recorder.episodes:
                _keep(recorder, output, marked="" if isinstance(error, KeyboardInterrupt) else "unfinished", shown=True)
            raise
        written = _keep(recorder, output, marked="", shown=progress)
        if len(recorder.episodes) > 1 and len(recorder.fingerprints) == 1:
            warn(
                "Every episode is the same, so clips will repeat and questions will ask about play that was shown. "
                "Vary the environment's starts, or let the agent draw its actions (for a model, deterministic=False)."
            )
        if saliency is True and not recorder.found_salience:
            warn(
                "Saliency is 0 everywhere: no change of the observation changed the agent's output. Pass q_values= or "
                "probabilities= that read the observation that they are given, and not the environment."
            )
        return written


def _play(recorder: Recorder, seeds: range, *, cap_is_ours: bool, shown: bool) -> None:
    should_warn = cap_is_ours
    with Progress("Episode", len(seeds), shown=shown) as progress:
        for seed in seeds:
            try:
                ended = recorder.play(seed, progress)
            except _limits.TooLargeError as error:
                if not recorder.episodes:
                    raise ValueError(f"{error} The first episode is past that: pass a lower max_steps=.") from None
                warn(f"{error} Only the first {counted(len(recorder.episodes), 'episode')} fit. {SMALLER}")
                return
            progress.advance()
            if should_warn and not ended:
                should_warn = False
                warn(
                    f"An episode did not end, and was cut off after {recorder.max_steps:,} steps. max_steps= sets that."
                )


def _keep(recorder: Recorder, output: PendingFile, *, marked: str, shown: bool) -> Path:
    recorder.archive.finish(recorder.manifest())
    path = output.keep(marked=marked)
    if shown:
        played = recorder.episodes
        say(
            f"Wrote {path}: {counted(len(played), 'episode')}, {counted(recorder.steps, 'step')}, mean reward "
            f"{sum(episode['reward'] for episode in played) / len(played):,.2f}, {path.stat().st_size / 1e6:.1f} MB."
        )
        if recorder.agent.actions.count and not (recorder.agent.has_q or recorder.agent.has_probabilities):
            say("To find the important states, as HIGHLIGHTS does, add q_values= or probabilities=.")
        for argument, names in (("actions", recorder.agent.actions.names), ("features", recorder.features.names)):
            if are_numbered(names):
                say(f"Its {argument} are only numbered, and participants will read them. Name them with {argument}=.")
        if not recorder.features.names:
            say("It has no features. For trees and SSX, add features=, a function from an observation to a dict.")
    return path
