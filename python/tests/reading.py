"""Reads what the package writes: by the format's manual, and through the `xrl` command."""

import json
import subprocess
import zipfile
from pathlib import Path

import numpy as np

import xrl_study

ROOT = Path(__file__).parents[2]


class Recording:
    def __init__(self, path):
        with zipfile.ZipFile(path) as archive:
            self.pieces = {name: archive.read(name) for name in archive.namelist()}
        self.manifest = json.loads(self.pieces["manifest.json"])
        self.episodes = self.manifest["episodes"]

    def array(self, piece, episode=0):
        values = np.frombuffer(self.pieces[f"{episode}/{piece}"], "<i4" if piece == "actions" else "<f4")
        rows = self.episodes[episode]["steps"] + (piece == "features")
        return values.reshape(rows) if piece in ("actions", "rewards") else values.reshape(rows, -1)

    def frames(self, episode=0):
        frames = self.manifest["frames"]
        shape = (-1, frames["height"], frames["width"], 3)
        count = self.episodes[episode]["steps"] // frames["perPiece"] + 1
        pieces = [np.frombuffer(self.pieces[f"{episode}/frames/{k}"], np.uint8).reshape(shape) for k in range(count)]
        return np.concatenate([np.bitwise_xor.accumulate(piece) for piece in pieces])


def recorded(env, policy, path, **arguments):
    return Recording(xrl_study.record(env, policy, path, **{"episodes": 1, **arguments}))


def tabulated(env, policy, path, **arguments):
    return json.loads(xrl_study.tabulate(env, policy, path, **arguments).read_text())


def explain(*arguments):
    command = ["node", ROOT / "bin/xrl.js", "explain", *map(str, arguments), "--json"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)
