"""Training the network on a writer's matched samples."""

from collections.abc import Iterable

import numpy as np
import torch

from fontgen.matching.hand import Pair
from fontgen.network.features import BINS, features, windows
from fontgen.network.model import SMOOTHNESS, Network, loss
from fontgen.parallel import progress

BATCH = 256  # windows
EPOCHS = 13
STEPS = (200, 4000)  # the fewest and the most, whatever the number of samples
LEARNING_RATE = 0.003  # at first; it falls in a straight line to nothing
WEIGHT_DECAY = 0.15
DROPPED = 0.05  # the share of shape context bins hidden at each step, against learning by heart


def train(
    pairs: Iterable[Pair], points: int = 5, smoothness: float = SMOOTHNESS, seed: int = 0
) -> Network:
    torch.set_num_threads(1)  # sums then run in one order, and such small matrices lose nothing
    torch.manual_seed(seed)
    inputs, targets = _examples(pairs, points)
    network = Network(points)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    steps = int(np.clip(EPOCHS * len(inputs) // BATCH, *STEPS))
    masks = torch.ones(16 * BATCH, inputs.shape[1])
    masks[:, :BINS] = torch.nn.functional.dropout(masks[:, :BINS], DROPPED)
    for step in progress(range(steps), steps, f"Training, {points}-point"):
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * (1 - step / steps)
        batch = torch.randint(len(inputs), (BATCH,))
        seen = inputs[batch] * masks[step % (15 * BATCH) :][:BATCH]
        optimizer.zero_grad()
        loss(network(seen), targets[batch], smoothness).backward()
        optimizer.step()
    return network


def _examples(pairs: Iterable[Pair], points: int) -> tuple[torch.Tensor, torch.Tensor]:
    """Features and target windows, for the strokes that were written."""
    inputs, targets = [], []
    for pair in pairs:
        template, found = pair.template.placed(), pair.match.found
        window = windows(template, points)
        inputs.append(features(template, window)[found])
        targets.append(pair.match.targets.xy[window[found]].astype(np.float32))
    return torch.from_numpy(np.concatenate(inputs)), torch.from_numpy(np.concatenate(targets))
