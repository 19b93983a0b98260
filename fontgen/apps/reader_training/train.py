"""Training the reader's network, and the prototypes of the characters that it is shown."""

from collections.abc import Callable, Iterable
from copy import deepcopy

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, normalize
from torch.nn.utils.fusion import fuse_conv_bn_eval, fuse_linear_bn_eval

from fontgen.apps.reader_training.batches import MIRRORED, UNFINISHED, Forms
from fontgen.apps.reader_training.network import EMBEDDING, ReaderNetwork, Weights
from fontgen.apps.reader_training.traced import TracedStock
from fontgen.core.ink import Array
from fontgen.core.progress import progress
from fontgen.methods.reader.model import SHARPNESS

BATCH = 512
MUON_RATE, ADAM_RATE = 0.006, 0.008
DECAY = 0.03
WARM_UP, COOL_DOWN = 0.02, 0.6  # shares of the steps in which the rates rise, and fall to nothing
JUDGING = 1.5  # the weight of the ink's condition in the loss, beside its character
TRACED, GENTLY = 0.35, 0.15  # in the second part: the share of traced ink, and of the rates
PROTOTYPE_LENGTH = 2.0  # at its start, which sets how quickly a step turns them
BLEND = 0.7


def train(forms: Forms, classes: int, steps: int) -> Weights:
    """Trains from nothing. No sample is shown twice."""
    torch.manual_seed(0)
    network, random = ReaderNetwork(batch_norm=True), np.random.default_rng(0)
    start = 0.1 * torch.randn(classes, EMBEDDING)
    prototypes = _fit(network, start, lambda: forms.batch(BATCH, random), steps, 1)
    return Weights(_folded(network), prototypes)


def train_on_traced(first: Weights, forms: Forms, stock: TracedStock, steps: int) -> Weights:
    """Goes on training gently, partly on traced ink."""
    random, traced, network = (
        np.random.default_rng(3),
        round(TRACED * BATCH),
        deepcopy(first.network),
    )

    def batch() -> Iterable[Array]:
        parts = forms.batch(BATCH - traced, random), stock.batch(traced, random)
        return map(np.concatenate, zip(*parts, strict=True))

    prototypes = _fit(network, PROTOTYPE_LENGTH * first.prototypes, batch, steps, GENTLY)
    return Weights(network, prototypes)


def blended(first: Weights, second: Weights) -> Weights:
    """Weights part of the way to the second keep what each reads best: strokes, and pictures."""
    network, later = deepcopy(first.network), second.network.state_dict()
    network.load_state_dict({k: v.lerp(later[k], BLEND) for k, v in network.state_dict().items()})
    prototypes = normalize(first.prototypes.lerp(second.prototypes, BLEND))
    return Weights(network, prototypes)


def _fit(
    network: ReaderNetwork,
    start: Tensor,
    batch: Callable[[], Iterable[Array]],
    steps: int,
    top: float,
) -> Tensor:
    """Trains the network, at up to `top` times the usual rates, and returns the prototypes."""
    network.train().to(memory_format=torch.channels_last)
    prototypes = nn.Parameter(start)
    inner = [weight for weight in network.body.parameters() if weight.ndim > 1]
    matrices = [nn.Parameter(_matrix(weight.detach())) for weight in inner]  # Muon takes no more
    rest = [prototypes, *(p for p in network.parameters() if all(p is not w for w in inner))]
    muon = torch.optim.Muon(matrices, MUON_RATE, DECAY, adjust_lr_fn="match_rms_adamw")
    adam = torch.optim.AdamW(rest, ADAM_RATE, (0.9, 0.99), weight_decay=DECAY, fused=True)
    for step in progress(range(steps), steps, "Training the reader"):
        maps, labels, conditions = map(torch.from_numpy, batch())
        with torch.autocast("cpu", torch.bfloat16):
            embeddings, judged = network(maps)
            logits = (SHARPNESS * embeddings) @ normalize(prototypes).T
        labels[(conditions == MIRRORED) | (conditions == UNFINISHED)] = -1
        misread = cross_entropy(logits.float(), labels, ignore_index=-1)
        network.zero_grad()
        adam.zero_grad()
        (misread + JUDGING * cross_entropy(judged, conditions)).backward()
        for matrix, weight in zip(matrices, inner, strict=True):
            assert weight.grad is not None
            matrix.grad = _matrix(weight.grad)
        pace = top * min((step + 1) / steps / WARM_UP, 1, (1 - step / steps) / COOL_DOWN)
        for optimizer, rate in (muon, MUON_RATE), (adam, ADAM_RATE):
            optimizer.param_groups[0]["lr"] = pace * rate
            optimizer.step()
    network.eval()
    return normalize(prototypes.detach())


def _matrix(weight: Tensor) -> Tensor:
    """A view of a weight whose channels come last, with a row for each output."""
    return weight.movedim(1, -1).flatten(1)


def _folded(network: ReaderNetwork) -> ReaderNetwork:
    """The same function, with each batch normalization folded into the layer before it."""
    layers: list[nn.Module] = []
    for layer in network.body:
        if isinstance(layer, nn.BatchNorm2d):
            layers.append(fuse_conv_bn_eval(layers.pop(), layer))  # type: ignore[type-var]
        elif isinstance(layer, nn.BatchNorm1d):
            layers.append(fuse_linear_bn_eval(layers.pop(), layer))  # type: ignore[type-var]
        else:
            layers.append(layer)
    network.body = nn.Sequential(*layers)
    return network
