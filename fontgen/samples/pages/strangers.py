"""Dropping loose ink at the edge of a cut-out that its character has no place for.

It is a comma or a column's 一 that the recognizer missed, a neighbour's dot, or a bit of a rule.
"""

from collections.abc import Sequence

import numpy as np

from fontgen.characters.guides import guide_of
from fontgen.core.ink import Array, Ink

# In the character's size.
SMALL = 0.3  # the largest that a stranger is
SPECK = 0.045  # a blob whose line is no longer is dirt, wherever it is
OUTSIDE = 0.02  # by which it juts out of the box of the rest
DOTS = ((0.05, 0.2), (0.18, 0.5))  # sizes of a small piece, and the largest guide stroke it may be,
NEAR = 0.24  # and the farthest that the two may lie apart
FLAT = 0.25  # the most that a level line rises, over its length
FOOT = 0.4  # the lowest part of a guide, whose strokes a quick hand may draw as one such line


def belonging(character: str, blobs: Sequence[Ink]) -> list[bool]:
    """Whether each of the upright `blobs` of a cut-out is part of its character."""
    guide, kept = guide_of(character), [True] * len(blobs)
    if not guide or len(blobs) < 2:
        return kept
    strokes = [Ink.of([stroke]) for stroke in guide.strokes]
    dots = [(_place(s.centre, guide.box), s.size / guide.size) for s in strokes]
    boxes = np.array([blob.box for blob in blobs])
    whole = _around(boxes)
    size = np.ptp(whole, axis=0).max()
    small = np.array([blob.size < SMALL * size for blob in blobs])
    for k in np.flatnonzero(small).tolist() if not small.all() else []:
        body = _around(boxes[~small])
        left, (right, below) = body[0, 0] - boxes[k, 0, 0], boxes[k, 1] - body[1]
        # Ink that juts out on top is most often a short first stroke.
        if max(left, right, below) > OUTSIDE * size:
            place, largest = _place(blobs[k].centre, whole), np.interp(blobs[k].size / size, *DOTS)
            highest = 1 - NEAR if below > max(left, right) else 0
            kept[k] = any(
                np.hypot(*(place - at)) < NEAR and at[1] >= highest and own < largest
                for at, own in dots
            )
    lowest = int(boxes[:, 0, 1].argmax())
    if _is_underline(blobs[lowest], _around(np.delete(boxes, lowest, 0)), strokes, guide):
        kept[lowest] = False
    return [
        k and bool(blob.size > SPECK * size or small.all())
        for k, blob in zip(kept, blobs, strict=True)
    ]


def _is_underline(blob: Ink, rest: Array, strokes: Sequence[Ink], guide: Ink) -> bool:
    """Whether a blob is a level line below the box of the `rest`, where the guide has no foot."""
    if blob.box[0, 1] <= rest[1, 1] or blob.extent[1] > FLAT * blob.extent[0]:
        return False
    foot = [s.box for s in strokes if _place(s.box[0], guide.box)[1] > 1 - FOOT]
    if not foot:
        return True
    own = _place(_around(np.array(foot)).mean(0), guide.box)
    return abs(_place(blob.centre, _around(np.array([rest, blob.box])))[0] - own[0]) > NEAR


def _around(boxes: Array) -> Array:
    return np.array([boxes[:, 0].min(0), boxes[:, 1].max(0)])


def _place(point: Array, box: Array) -> Array:
    """From 0 to 1 across the box."""
    return (point - box[0]) / (box[1] - box[0] + 1e-9)
