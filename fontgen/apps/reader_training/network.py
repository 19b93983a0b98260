"""The reader's network, from direction maps to an embedding and to what is wrong with the ink."""

from dataclasses import dataclass

from torch import Tensor, nn

from fontgen.methods.reader.direction_maps import CHANNELS, SIDE
from fontgen.methods.reader.model import Condition

EMBEDDING = 160
HIDDEN = 384
CONVOLUTIONS = ((48, 4, 2), (48, 3, 1), (112, 3, 2), (112, 3, 1), (192, 3, 2), (192, 3, 1))
"""Channels, kernel and stride of each."""


class ReaderNetwork(nn.Module):
    def __init__(self, batch_norm: bool = False) -> None:
        """It is trained with `batch_norm`, which is then folded into the weights."""
        super().__init__()
        layers: list[nn.Module] = []
        before, side = CHANNELS, SIDE
        for channels, kernel, stride in CONVOLUTIONS:
            layers += [nn.Conv2d(before, channels, kernel, stride, 1, bias=not batch_norm)]
            layers += [nn.BatchNorm2d(channels)] * batch_norm + [nn.ReLU(inplace=True)]
            before, side = channels, side // stride
        layers += [nn.Flatten(), nn.Linear(before * side**2, HIDDEN, bias=not batch_norm)]
        layers += [nn.BatchNorm1d(HIDDEN)] * batch_norm
        self.body = nn.Sequential(*layers)
        self.embed = nn.Linear(HIDDEN, EMBEDDING)
        self.judge = nn.Sequential(nn.Linear(HIDDEN, 64), nn.ReLU(), nn.Linear(64, len(Condition)))

    def forward(self, maps: Tensor) -> tuple[Tensor, Tensor]:
        """From (n, SIDE, SIDE, CHANNELS) to embeddings of length 1, and each condition's logit."""
        hidden = self.body(maps.permute(0, 3, 1, 2))
        return nn.functional.normalize(self.embed(hidden).float()), self.judge(hidden).float()


@dataclass(frozen=True)
class Weights:
    """What training has reached so far."""

    network: ReaderNetwork
    prototypes: Tensor
    """(trained characters, EMBEDDING) of length 1."""
