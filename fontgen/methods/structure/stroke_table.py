"""Strokes as the few numbers by which runs of them are compared."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from fontgen.core.ink import Array, Ink
from fontgen.core.plane import as_complex
from fontgen.methods.structure.knots import KNOTS, knots_of

TIP = 0.045  # character sizes: the end of a stroke, whose heading says whether it has a hook
TIP_SHARE = 0.2  # of the comparison of headings
GRAIN = 2048  # its square, twice over, fits in the 24 bits of a float32

_WEIGHTS = np.sqrt([(1 - TIP_SHARE) / (KNOTS - 1)] * (KNOTS - 1) + [TIP_SHARE])


@dataclass(frozen=True)
class Strokes:
    """The guide strokes of one or more characters, end to end."""

    axes: Array
    """(2, strokes, KNOTS) the x and the y of their knots."""
    moments: Array
    """(strokes, 4) the means of x, y, x² and y²."""
    headings: Array
    """(strokes, 2 * KNOTS) of length 1, so that a dot product is a mean cosine."""
    room: Array
    """(strokes,) how many strokes the character has from each on."""

    @cached_property
    def coarse_headings(self) -> Array:
        """In 32 bits, and so rounded that a dot product is exact, whatever the order of its sum."""
        return (np.rint(self.headings * GRAIN) / GRAIN).astype(np.float32)

    @classmethod
    def of(cls, guide: Ink) -> Strokes:
        knots, along = knots_of(guide), guide.along
        first, last = along[guide.offsets[:-1]], along[guide.offsets[1:] - 1]
        steps = np.empty_like(knots)
        steps[:, :-1] = knots[:, 1:] - knots[:, :-1]
        steps[:, -1] = knots[:, -1] - np.interp(
            np.maximum(last - TIP, first), along, as_complex(guide.xy)
        )
        headings = (steps * (_WEIGHTS / (abs(steps) + 1e-12))).view(float)
        axes = np.array([knots.real, knots.imag])
        moments = np.concatenate([axes, axes * axes]).sum(2).T.copy() / KNOTS
        return cls(axes, moments, headings, np.arange(len(knots), 0, -1))

    @classmethod
    def joined(cls, parts: Sequence[Strokes]) -> Strokes:
        return cls(
            np.concatenate([part.axes for part in parts], 1),
            np.concatenate([part.moments for part in parts]),
            np.concatenate([part.headings for part in parts]),
            np.concatenate([part.room for part in parts]),
        )

    @classmethod
    def of_each(cls, inks: Sequence[Ink]) -> Strokes:
        """As `joined` of each ink's, and much quicker for thousands."""
        room = np.concatenate([np.arange(len(ink), 0, -1) for ink in inks])
        return replace(cls.of(Ink.joined(inks)), room=room)
