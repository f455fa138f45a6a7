"""The model: one small network gives each seat a strength, and a softmax shares out the win."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]

LEVELS = (None, "random", "beginner", "expert", "master")
"""None is a person, whose strength the game has to show."""
PLAYS_LIKE = {"grandmaster": "master"}


def level_inputs(levels: Sequence[str | None]) -> Array:
    known = [PLAYS_LIKE.get(level or "", level) for level in levels]
    columns = [LEVELS.index(level) if level in LEVELS else 0 for level in known]
    inputs: Array = np.eye(len(LEVELS))[columns]
    return inputs


def softmax(strengths: Array) -> Array:
    shares: Array = np.exp(strengths - strengths.max(axis=-1, keepdims=True))
    shares /= shares.sum(axis=-1, keepdims=True)
    return shares


def log_loss(chances: Array, won: Array) -> float:
    return float(-(won * np.log(chances + 1e-12)).sum(axis=-1).mean())


class Network(NamedTuple):
    """Its inputs are a seat's features and then its level."""

    hidden: Array
    bias: Array
    output: Array
    direct: Array
    """Straight from the inputs to the strength."""

    def activity(self, inputs: Array) -> Array:
        return np.tanh(inputs @ self.hidden + self.bias)

    def strengths(self, inputs: Array) -> Array:
        return self.activity(inputs) @ self.output + inputs @ self.direct

    def save(self, path: Path, features: Sequence[str]) -> None:
        """An input to a line: its direct weight, and then one for each hidden unit."""
        rows = {"bias": [0, *self.bias], "output": [0, *self.output]}
        names = [*features, *(f"level_{level or 'unknown'}" for level in LEVELS)]
        for name, direct, hidden in zip(names, self.direct, self.hidden, strict=True):
            rows[name] = [direct, *hidden]
        lines = (f'"{name}": [{", ".join(f"{w:.4g}" for w in row)}]' for name, row in rows.items())
        path.write_text("{\n" + ",\n".join(lines) + "\n}\n")

    @classmethod
    def load(cls, path: Path) -> tuple["Network", list[str]]:
        """With the names of its features, in order."""
        rows = msgspec.json.decode(path.read_bytes(), type=dict[str, list[float]])
        bias, output = np.array(rows.pop("bias")[1:]), np.array(rows.pop("output")[1:])
        weights = np.array(list(rows.values()))
        return cls(weights[:, 1:], bias, output, weights[:, 0]), list(rows)[: -len(LEVELS)]
