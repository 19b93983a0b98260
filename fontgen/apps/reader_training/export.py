"""From a trained network to the reader that builds use, which is quicker and needs no torch."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import torch
from onnxruntime.quantization import CalibrationDataReader, QuantFormat, QuantType, quantize_static

from fontgen.apps.reader_training.batches import SOUND, Forms
from fontgen.apps.reader_training.network import EMBEDDING, Weights
from fontgen.characters.guides import stroke_counts, unit_guide
from fontgen.core.ink import Array
from fontgen.core.progress import progress
from fontgen.methods.reader.direction_maps import direction_maps
from fontgen.methods.reader.model import Reader
from fontgen.methods.reader.plain_look import plain_looks

BATCH = 256
CALIBRATIONS = 4  # batches, which show the range of each layer's values
IMPRINTS = 6  # simulated samples whose mean embedding stands for a form
RIDGE = 0.1  # of the map from such means to prototypes


class _Calibration(CalibrationDataReader):
    def __init__(self, forms: Forms) -> None:
        random = np.random.default_rng(2)
        self._batches = ({"maps": forms.batch(BATCH, random)[0]} for _ in range(CALIBRATIONS))

    def get_next(self) -> dict[str, Array] | None:
        return next(self._batches, None)


def exported(weights: Weights, characters: str, forms: Forms) -> Reader:
    """A reader of the trained `characters` alone. Its convolutions work in whole numbers."""
    example = torch.from_numpy(forms.batch(2, np.random.default_rng(0))[0])
    with TemporaryDirectory() as folder:
        exact, rounded = Path(folder, "exact.onnx"), Path(folder, "rounded.onnx")
        torch.onnx.export(
            weights.network.eval(),
            (example,),
            exact,
            input_names=["maps"],
            dynamic_axes={"maps": {0: "batch"}},
            dynamo=False,
        )
        heads = [node.name for node in onnx.load(exact).graph.node if "body" not in node.name]
        quantize_static(
            exact,
            rounded,
            _Calibration(forms),
            QuantFormat.QDQ,
            per_channel=True,
            reduce_range=True,  # or sums would overflow on processors without VNNI
            activation_type=QuantType.QUInt8,
            nodes_to_exclude=heads,
        )
        network = rounded.read_bytes()
    prototypes = _in_bytes(weights.prototypes.numpy())
    return Reader(network, characters, prototypes, len(characters), "", np.empty(0))


def imprinted(reader: Reader, characters: str, forms: Forms) -> Reader:
    """Teaches a reader the guides' plain looks, and the `characters` that follow its trained ones.

    The prototype of each is the mean embedding of its simulated ink, under the linear map that best
    takes the trained characters' means to their prototypes.
    """
    sums, random = np.zeros((len(characters), EMBEDDING)), np.random.default_rng(1)
    for chosen in _in_batches(np.arange(len(forms.labels)).repeat(IMPRINTS)):
        maps = forms.maps(chosen, np.full(len(chosen), SOUND), random)
        np.add.at(sums, forms.labels[chosen], reader.run(maps)[0])
    learnt = reader.prototypes[: reader.trained]
    known, others = np.split(_unit(sums), [reader.trained])
    onto = np.linalg.solve(known.T @ known + RIDGE * np.eye(EMBEDDING), known.T @ _unit(learnt))
    guided = [c for c in characters if c in stroke_counts()]
    looks = [plain_looks(direction_maps([unit_guide(c)], [False])) for c in guided]
    return replace(
        reader,
        characters=characters,
        prototypes=np.vstack([learnt, _in_bytes(others @ onto)]),
        guided="".join(guided),
        looks=np.vstack(looks),
    )


def _unit(rows: Array) -> Array:
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def _in_bytes(rows: Array) -> Array:
    return np.rint(127 * rows / abs(rows).max(1, keepdims=True)).astype(np.int8)


def _in_batches(indices: Array) -> Iterator[Array]:
    batches = np.array_split(indices, len(indices) // BATCH + 1)
    return progress(batches, len(batches), "Finding prototypes")
