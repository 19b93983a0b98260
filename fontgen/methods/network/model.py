"""The network, and what it makes of a template."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from fontgen.core.archives import save_arrays
from fontgen.core.ink import Array, Ink
from fontgen.methods.network.features import BINS, COORDINATE_GAIN, features, windows

SMOOTHING_PASSES = 3  # for the 1-point model
MOVE = 0.1  # character sizes for an output of 1: about how far a writer moves a point


@dataclass(frozen=True, eq=False)
class Network:
    weights: Sequence[Array]
    """Each layer's (outputs, inputs) matrix, and then its biases."""

    @property
    def points(self) -> int:
        """How many it moves together."""
        return len(self.weights[-1]) // 2


def _linear(inputs: Array, matrix: Array, biases: Array) -> Array:
    return inputs @ matrix.T + biases


def _silu(inputs: Array) -> Array:
    return inputs / (1 + np.exp(-inputs))


def forward(
    weights: Sequence[Any],
    inputs: Any,
    linear: Callable[..., Any] = _linear,
    silu: Callable[..., Any] = _silu,
) -> Any:
    """Maps points' features to (m, points, 2) coordinates of their windows, in the unit square.

    Training gives torch's tensors and functions, so that nothing else waits for torch to load.
    With ReLU, rewriting one sample moves the other characters nine times as far as with SiLU.
    """
    hidden = inputs
    for k in range(0, len(weights), 2):
        hidden = linear(silu(hidden) if k else hidden, weights[k], weights[k + 1])
    moved = inputs[:, BINS:] / COORDINATE_GAIN + 0.5 + MOVE * hidden
    return moved.reshape(len(inputs), -1, 2)


def deform(network: Network, template: Ink) -> Ink:
    """Redraws `template` in the writer's style, in the unit square.

    A point lies in several windows, and goes to the mean of what they say.
    """
    template = template.placed()
    window = windows(template, network.points)
    moved = forward(network.weights, features(template, window)).reshape(-1, 2)
    sums = np.column_stack([np.bincount(window.ravel(), axis) for axis in moved.T])
    deformed = template.moved_to(sums / np.bincount(window.ravel())[:, None])
    return smoothed(deformed) if network.points == 1 else deformed


def smoothed(ink: Ink, passes: int = SMOOTHING_PASSES) -> Ink:
    """The paper's eq. 4: each point but a stroke's ends goes to the mean of three."""
    before, after, xy = ink.neighbours(-1), ink.neighbours(1), ink.xy
    inner = (after - before == 2)[:, None]
    for _ in range(passes):
        xy = np.where(inner, (xy[before] + xy + xy[after]) / 3, xy)
    return ink.moved_to(xy)


def pack_network(network: Network) -> dict[str, Array]:
    return {f"weights_{k}": array for k, array in enumerate(network.weights)}


def unpack_network(arrays: Mapping[str, Array]) -> Network:
    return Network([arrays[name] for name in sorted(arrays) if name.startswith("weights_")])


def save_network(path: Path, network: Network) -> None:
    save_arrays(path, pack_network(network))


def load_network(path: Path) -> Network:
    with np.load(path) as arrays:
        return unpack_network(arrays)
