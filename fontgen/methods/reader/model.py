"""reader.npz: the reader's network, and what it knows of each character."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from fontgen.core.archives import save_arrays
from fontgen.core.ink import Array
from fontgen.core.onnx_models import session_of

SHARPNESS = 26.0  # from the cosine between an embedding and a character's prototype to a logit
GRAIN = 8192  # an embedding's length, in the whole numbers that `logits` rounds it to
NOTICE = (
    "Trained by fontgen's templates/train_reader.py on Make Me a Hanzi (Arphic Public License), "
    "Tomoe (LGPL 2.1 or later), handwriting fonts under the SIL Open Font License 1.1, and "
    "Kouzan Gyousho (public domain). See templates/README.md."
)


class Condition(IntEnum):
    SOUND = 0
    STRUCK = 1
    MIRRORED = 2
    UNFINISHED = 3


@dataclass(frozen=True)
class Reader:
    """Its long sums are of whole numbers, so a reading is the same in any batch."""

    network: bytes
    """In ONNX, with weights of 8 bits."""
    characters: str
    prototypes: Array
    """(characters, embedding) int8, of any length."""
    trained: int
    """How many of the characters, from the first, the network was trained on."""
    guided: str
    looks: Array
    """(guided, 256) uint8: the plain look of each of those characters' guides."""

    def run(self, maps: Array) -> tuple[Array, Array]:
        """From direction maps to embeddings of length 1, and each condition's logit."""
        embeddings, conditions = self._session.run(None, {"maps": maps})
        return embeddings, conditions

    def logits(self, embeddings: Array, trained: bool = True) -> Array:
        """(embeddings, characters) for the `trained` characters, or else for the others."""
        prototypes, scales = self._trained if trained else self._untrained
        logits = np.rint(GRAIN * embeddings) @ prototypes.T
        logits *= scales
        return logits

    @cached_property
    def _session(self) -> Any:
        return session_of(self.network)

    @cached_property
    def _trained(self) -> tuple[Array, Array]:
        return _with_scales(self.prototypes[: self.trained])

    @cached_property
    def _untrained(self) -> tuple[Array, Array]:
        return _with_scales(self.prototypes[self.trained :])


def _with_scales(prototypes: Array) -> tuple[Array, Array]:
    prototypes = prototypes.astype(np.float32)
    return prototypes, SHARPNESS / GRAIN / np.sqrt(np.einsum("ck,ck->c", prototypes, prototypes))


def save_reader(path: Path, reader: Reader) -> None:
    arrays = {name: np.array(getattr(reader, name)) for name in Reader.__dataclass_fields__}
    arrays["network"] = np.frombuffer(reader.network, np.uint8)
    save_arrays(path, arrays | {"notice": np.array(NOTICE)})


def load_reader(path: Path) -> Reader:
    with np.load(path) as file:
        return Reader(
            file["network"].tobytes(),
            file["characters"].item(),
            file["prototypes"],
            file["trained"].item(),
            file["guided"].item(),
            file["looks"],
        )
