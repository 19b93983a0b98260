"""Mean matching distances, before and after deforming, and the paper's tables of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from fontgen.core.ink import Ink
from fontgen.matching.hand import Pair
from fontgen.methods.alignment.match import match, matching_distance


@dataclass(frozen=True)
class Distances:
    """In character sizes."""

    original: float
    """D_ori: from the templates."""
    deformed: float
    """D_def: from the deformed templates, each point to the partner that it had before."""
    rematched: float
    """D_def, with the deformed templates matched to the samples afresh."""


def distances(pairs: Sequence[Pair], deformed: Sequence[Ink]) -> Distances:
    rows = [
        (
            matching_distance(pair.template.placed().xy, pair.match.targets.xy),
            matching_distance(ink.xy, pair.match.targets.xy),
            matching_distance(ink.xy, match(ink, pair.match.sample).targets.xy),
        )
        for pair, ink in zip(pairs, deformed, strict=True)
    ]
    return Distances(*np.mean(rows, axis=0).tolist())


def table(columns: Mapping[str, Distances]) -> str:
    rows = {
        "D_ori": [d.original for d in columns.values()],
        "D_def": [d.deformed for d in columns.values()],
        "D_def / D_ori": [d.deformed / d.original for d in columns.values()],
        "D_def, matched again": [d.rematched for d in columns.values()],
        "D_def / D_ori, matched again": [d.rematched / d.original for d in columns.values()],
    }
    lines = [f"{'':30}" + "".join(f"{name:>10}" for name in columns)]
    lines += [f"{name:30}" + "".join(f"{v:10.4f}" for v in row) for name, row in rows.items()]
    return "\n".join(lines)
