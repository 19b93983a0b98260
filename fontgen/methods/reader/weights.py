"""reader.npz: the reader's network, and a prototype of each character."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize

from fontgen.methods.reader.network import ReaderNetwork

NOTICE = (
    "Trained by fontgen's templates/train_reader.py on Make Me a Hanzi (Arphic Public License), "
    "Tomoe (LGPL 2.1 or later), handwriting fonts under the SIL Open Font License 1.1, and "
    "Kouzan Gyousho (public domain). See templates/README.md."
)


@dataclass(frozen=True)
class Weights:
    network: ReaderNetwork
    characters: str
    prototypes: Tensor
    """(characters, EMBEDDING) of length 1."""
    trained: int
    """How many of the characters, from the first, the network was trained on."""


def save_weights(path: Path, weights: Weights) -> None:
    """The network's numbers keep 16 bits, and the prototypes' 8."""
    layers = {name: value.half().numpy() for name, value in weights.network.state_dict().items()}
    prototypes = weights.prototypes / weights.prototypes.abs().amax(1, keepdim=True)
    np.savez_compressed(
        path,
        allow_pickle=False,
        notice=np.array(NOTICE),
        characters=np.array(weights.characters),
        prototypes=(127 * prototypes).round().to(torch.int8).numpy(),
        trained=np.array(weights.trained),
        **layers,
    )


def load_weights(path: Path) -> Weights:
    network = ReaderNetwork()
    with np.load(path) as file:
        network.load_state_dict(
            {name: torch.from_numpy(file[name]) for name in network.state_dict()}
        )
        prototypes = normalize(torch.from_numpy(file["prototypes"]).float())
        return Weights(network.eval(), file["characters"].item(), prototypes, int(file["trained"]))
