"""Training the network on a writer's matched samples."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import linear, silu
from torch.optim.adamw import adamw

from fontgen.core.ink import Array
from fontgen.core.progress import progress
from fontgen.matching.hand import Pair
from fontgen.methods.network.features import BINS, WINDOWS, features, windows
from fontgen.methods.network.model import Network, forward

HIDDEN = (100, 100, 100)
SMOOTHNESS = 2.0  # the paper's w
SCHEDULES = ((0, 300, 24), (50, 600, 16), (150, 1500, 12), (700, 2500, 8), (2000, 3000, 4))
"""From so many samples on: the number of steps, and of times that each point is seen."""
LEARNING_RATE = 0.0022  # at first; it falls in a straight line to nothing
ADAMW: dict[str, Any] = {
    "weight_decay": 0.4,
    "beta1": 0.9,
    "beta2": 0.999,
    "eps": 1e-8,
    "amsgrad": False,
    "maximize": False,
}


def train(
    pairs: Mapping[str, Pair], points: int = 5, smoothness: float = SMOOTHNESS, seed: int = 0
) -> Network:
    """Trains a network on a writer's pairs.

    Each character draws the steps that it takes part in from a seed of its own. Adding or rewriting
    one sample then leaves the rest of every batch as it was, and the network nearly so.
    """
    torch.set_num_threads(1)  # sums then run in one order, and such small matrices lose nothing
    torch.manual_seed(seed)
    _, steps, epochs = max(row for row in SCHEDULES if row[0] <= len(pairs))
    examples = [
        _examples(pair, points, np.random.default_rng([seed, ord(character)]), epochs)
        for character, pair in pairs.items()
    ]
    inputs, targets, times = (
        torch.from_numpy(np.concatenate(c)) for c in zip(*examples, strict=True)
    )
    turns = (times * steps).long().ravel()
    batches = (turns.argsort(stable=True) // epochs).split(turns.bincount(minlength=steps).tolist())

    layers = (nn.Linear(*sizes) for sizes in pairwise((BINS + 2 * points, *HIDDEN, 2 * points)))
    weights: list[Tensor] = [weight for layer in layers for weight in layer.parameters()]
    means, squares = ([torch.zeros_like(weight) for weight in weights] for _ in range(2))
    counts = [torch.zeros(()) for _ in weights]
    for step, batch in enumerate(progress(batches, steps, f"学习笔迹 Training, {points}-point")):
        if len(batch):
            outputs = forward(weights, inputs.index_select(0, batch), linear, silu)
            error = loss(outputs, targets.index_select(0, batch), smoothness)
            slopes = list(torch.autograd.grad(error, weights))
            rate = LEARNING_RATE * (1 - step / steps)
            # The function, since the optimizer's class takes two seconds to import a compiler.
            with torch.no_grad():
                adamw(weights, slopes, means, squares, [], counts, fused=True, lr=rate, **ADAMW)
    return Network([weight.detach().numpy() for weight in weights])


def loss(outputs: Tensor, targets: Tensor, smoothness: float) -> Tensor:
    """The paper's eqs. 3, 5 and 6: the error, and the error relative to the window's centre."""
    error = targets - outputs
    centre = WINDOWS[outputs.shape[1]].index(0)
    relative = error - error[:, centre : centre + 1]
    return (error.square().sum() + smoothness * relative.square().sum()) / (2 * len(error))


def _examples(
    pair: Pair, points: int, random: np.random.Generator, epochs: int
) -> tuple[Array, Array, Array]:
    """Returns the written strokes' features, their targets, and when each is seen (0 to 1)."""
    template, found = pair.template.placed(), pair.match.found
    window = windows(template, points)
    times = (np.arange(epochs) + random.random((len(window), epochs))) / epochs
    targets = pair.match.targets.xy[window].astype(np.float32)
    return features(template, window)[found], targets[found], times[found]
