"""Simulated ink as it comes back from a picture, with near lines merged and crossings bent.

Tracing takes a hundred times as long as simulating, so a stock of it is made once and used again.
"""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from fontgen.apps.reader_training.batches import Forms
from fontgen.core.archives import pack, save_arrays, unpack
from fontgen.core.ink import Array, Ink
from fontgen.core.parallel import parallel_map
from fontgen.methods.reader.direction_maps import direction_maps
from fontgen.samples.tracing.trace import trace

CONDITIONS = (0.67, 0.3, 0.02, 0.01)  # how often each is traced
GUIDED = 0.7  # the share that is traced with its character's guide, as a rightly labelled one is
SIZE, PENS = 120, (3, 8)  # pixels: a character, and the range of pens
SKEW = 0.09  # the deviation of the linear map by which each use differs


@dataclass(frozen=True)
class TracedStock:
    inks: list[Ink]
    labels: Array
    conditions: Array

    def batch(self, size: int, random: Generator) -> tuple[Array, Array, Array]:
        chosen = random.integers(len(self.inks), size=size)
        inks = (self.inks[k] for k in chosen)
        skewed = (ink.moved_to(ink.xy @ random.normal(np.eye(2), SKEW)) for ink in inks)
        maps = direction_maps([*skewed], [False] * size)
        return maps, self.labels[chosen], self.conditions[chosen]


def traced_stock(kept: Path, forms: Forms, characters: str, count: int, cores: int) -> TracedStock:
    """It is made unless the file `kept` has it."""
    if not kept.exists():
        made = parallel_map(partial(_traced, forms, characters), range(count), cores, "Tracing")
        inks, labels, conditions = zip(*made, strict=True)
        save_arrays(
            kept, pack(inks) | {"labels": np.array(labels), "conditions": np.array(conditions)}
        )
    with np.load(kept) as file:
        return TracedStock(unpack(file), file["labels"], file["conditions"])


def drawn(ink: Ink, size: int, pen: int) -> Array:
    """The ink map of ink that is drawn with a round pen. Both sizes are in pixels."""
    ink_map = np.zeros((size + 4 * pen,) * 2, np.uint8)
    strokes = ink.placed(size, (len(ink_map) / 2,) * 2).strokes
    lines = [(16 * stroke[:, :2].repeat(2, 0)).astype(np.int32) for stroke in strokes]
    return cv2.polylines(ink_map, lines, False, (255,), pen - 1, cv2.LINE_AA, 4)


def _traced(forms: Forms, characters: str, seed: int) -> tuple[Ink, int, int]:
    random = np.random.default_rng([2, seed])
    [form] = forms.pick(1, random)
    ink, condition = forms.ink(form, int(random.choice(len(CONDITIONS), p=CONDITIONS)), random)
    guide = characters[forms.labels[form]] if random.random() < GUIDED else "?"
    found, _ = trace(guide, drawn(ink, SIZE, int(random.integers(*PENS))))
    return found, int(forms.labels[form]), condition
