"""A second opinion on ink: which guide it is more like, stroke for stroke.

The network is trained to overlook ligatures and lost strokes, so it can be sure of a 失 that has
become 先. Blurred maps of the strokes' orientations overlook nothing, and err in other places.
"""

from collections.abc import Sequence

import numpy as np
import torch
from torch.nn.functional import avg_pool2d, normalize

from fontgen.characters.guides import stroke_counts, unit_guide
from fontgen.core.ink import Array
from fontgen.methods.reader.direction_maps import direction_maps

ORIENTATIONS = 4  # the first of the maps

_OF_GUIDES: dict[str, Array] = {}


def plain_looks(maps: Array) -> Array:
    """From direction maps to (inks, 256) unit vectors, whose products say how alike inks look."""
    oriented = torch.from_numpy(maps[..., :ORIENTATIONS]).permute(0, 3, 1, 2)
    blurred = avg_pool2d(avg_pool2d(oriented, 3, 1, 1), 6, 4, 1)
    return normalize(blurred.sqrt().flatten(1)).numpy()


def leanings(looks: Array, candidates: Sequence[str]) -> Array:
    """(inks, rivals) by how much each ink is more like each rival's guide than like its own.

    Each of `candidates` is an ink's character and then its rivals. Those without a guide get 0.
    """
    if new := sorted(
        {c for c in "".join(candidates) if c not in _OF_GUIDES and c in stroke_counts()}
    ):
        maps = direction_maps([unit_guide(c) for c in new], [False] * len(new))
        _OF_GUIDES.update(zip(new, plain_looks(maps), strict=True))
    alike = np.array(
        [
            [look @ _OF_GUIDES[c] if c in _OF_GUIDES else np.nan for c in characters]
            for look, characters in zip(looks, candidates, strict=False)
        ]
    )
    return np.nan_to_num(alike[:, 1:] - alike[:, :1])
