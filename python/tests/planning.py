"""Exact action values for toy text."""

import numpy as np

DISCOUNT = 0.99


def action_values(env, policy=None, counts=lambda reward: reward):
    """The best policy's, or those of `policy` for the part of each reward that `counts`."""
    table = env.unwrapped.P
    steps = [
        (s, a, p, after, counts(r), not over) for s in table for a in table[s] for p, after, r, over in table[s][a]
    ]
    states, actions, chances, afters, rewards, goes_on = map(np.array, zip(*steps, strict=True))
    q = np.zeros((len(table), len(table[0])))
    for _ in range(1000):
        values = q.max(1) if policy is None else q[np.arange(len(q)), policy]
        q = np.zeros_like(q)
        np.add.at(q, (states, actions), chances * (rewards + DISCOUNT * goes_on * values[afters]))
    return q
