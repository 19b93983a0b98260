"""Ink to test with, and sample files of it."""

import json

import numpy as np
from hypothesis import strategies as st

from fontgen.characters.guides import guide_of, unit_guide
from fontgen.core.ink import Ink
from fontgen.methods.network.features import BINS
from fontgen.methods.network.model import Network
from fontgen.methods.structure.guide_structure import GuideStructure

coordinate = st.integers(0, 1000).map(lambda value: value / 1000)
strokes = st.lists(st.tuples(coordinate, coordinate), min_size=1, max_size=8)
inks = st.lists(strokes, min_size=1, max_size=5).map(Ink.of)


def slanted(ink):
    x, y = ink.xy.T
    return ink.moved_to(np.column_stack([0.8 * x + 0.1 * y * y, y - 0.15 * x])).placed()


def copying_network():
    """A network that leaves every template as it is."""
    return Network([np.zeros((10, BINS + 10), np.float32), np.zeros(10, np.float32)])


def kai(character):
    return guide_of(character).placed()


def save(path, written):
    samples = [
        {"character": c, "strokes": [s[:, :2].tolist() for s in k.strokes]} for c, k in written
    ]
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"version": 1, "samples": samples}), "utf-8")


def structure_of(character):
    return GuideStructure.of(character, unit_guide(character))
