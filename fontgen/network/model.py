"""The network, its loss, and what it makes of a template."""

import numpy as np
import torch
from torch import Tensor, nn

from fontgen.core.ink import Ink
from fontgen.network.features import BINS, WINDOWS, features, windows

HIDDEN = 100
SMOOTHNESS = 2.0  # the paper's w
SMOOTHING_PASSES = 3  # for the 1-point model
COORDINATE_GAIN = 8.0  # makes a few coordinates count for as much as the many bins
MOVE = 0.1  # character sizes for an output of 1: about how far a writer moves a point


class Network(nn.Module):
    """Maps a point's features to the coordinates of its window, as moves from where they are.

    With ReLU, rewriting one sample moves the other characters nine times as far as with SiLU.
    """

    def __init__(self, points: int) -> None:
        super().__init__()
        self.points = points
        self.layers = nn.Sequential(
            *(nn.Linear(BINS + 2 * points, HIDDEN), nn.SiLU()),
            *(nn.Linear(HIDDEN, HIDDEN), nn.SiLU()),
            *(nn.Linear(HIDDEN, HIDDEN), nn.SiLU()),
            nn.Linear(HIDDEN, 2 * points),
        )
        self.gains = torch.tensor([1.0] * BINS + [COORDINATE_GAIN] * 2 * points)

    def forward(self, inputs: Tensor) -> Tensor:
        """(m, points, 2) coordinates in the unit square."""
        moved = inputs[:, BINS:] + 0.5 + MOVE * self.layers(inputs * self.gains)
        return moved.view(-1, self.points, 2)


def loss(outputs: Tensor, targets: Tensor, smoothness: float) -> Tensor:
    """The paper's eqs. 3, 5 and 6: the error, and the error relative to the window's centre."""
    error = targets - outputs
    centre = WINDOWS[outputs.shape[1]].index(0)
    relative = error - error[:, centre : centre + 1]
    return (error.square().sum() + smoothness * relative.square().sum()) / (2 * len(error))


def deform(network: Network, template: Ink) -> Ink:
    """Redraws `template` in the writer's style, in the unit square.

    A point lies in several windows, and goes to the mean of what they say.
    """
    template = template.placed()
    window = windows(template, network.points)
    with torch.inference_mode():
        moved = network(torch.from_numpy(features(template, window))).numpy().reshape(-1, 2)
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
