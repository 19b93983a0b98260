"""The edges of strokes that have widths, as closed cubic curves to fill by the non-zero rule."""

from dataclasses import dataclass

import numpy as np

from fontgen.core.ink import Array, Ink
from fontgen.core.plane import as_complex

CORNER = 0.3  # radians between two curves, from which each gets a round end of its own
TIGHT = 0.7  # so does one whose inner edge loses this share of its length, lest it leave a hole
CAP = 4 / 3  # radii: the handles of one curve that stands for half a circle


@dataclass(frozen=True)
class Ribbons:
    curves: Array
    """(n, 3) complex: two handles and an end. A ribbon starts where its last curve ends."""
    offsets: Array
    """Ribbon k is curves[offsets[k]:offsets[k + 1]]."""
    strokes: Array
    """(ribbons,) the stroke that each is part of."""


def ribbons_of(ink: Ink) -> Ribbons:
    """`ink` is as in `CentreLines`. A ribbon runs along one edge, round the end, and back."""
    owners = np.arange(len(ink)).repeat(np.diff(ink.offsets) // 3)
    indices = (3 * np.arange(len(owners)) + owners)[:, None] + np.arange(4)
    z, radii = as_complex(ink.xy)[indices], ink.points[indices, 2] / 2
    leave, arrive = _unit(z[:, 1] - z[:, 0]), _unit(z[:, 3] - z[:, 2])
    bends = np.angle(arrive * leave.conj()) * radii.mean(1) / (abs(np.diff(z)).sum(1) + 1e-9)
    tight = abs(bends) > TIGHT
    opens = np.diff(owners, prepend=-1) > 0
    opens |= (abs(np.angle(leave * np.roll(arrive, 1).conj())) > CORNER) | tight | np.roll(tight, 1)
    leave = np.where(opens, leave, np.roll(arrive, 1))

    def edge(side: int) -> Array:
        """Handles are shorter on the inside of a bend."""
        stretch = (1 - side * bends).clip(0, 3)[:, None]
        ends = z[:, [0, 0, 3, 3]]
        ways = np.column_stack([leave, leave, arrive, arrive])
        return ends + (z - ends) * stretch + side * 1j * ways * radii

    there, back = edge(-1), edge(1)
    firsts, ribbons = np.flatnonzero(opens), opens.cumsum() - 1
    counts = np.diff(firsts, append=len(owners))
    lasts, offsets = firsts + counts - 1, np.append(0, (2 * counts + 2).cumsum())
    rank, curves = np.arange(len(owners)) - firsts[ribbons], np.empty((offsets[-1], 3), complex)
    curves[offsets[ribbons] + rank] = there[:, 1:]
    curves[offsets[ribbons + 1] - 2 - rank] = back[:, 2::-1]
    curves[offsets[:-1] + counts] = _caps(there[lasts, 3], back[lasts, 3])
    curves[offsets[1:] - 1] = _caps(back[firsts, 0], there[firsts, 0])
    return Ribbons(curves, offsets, owners[firsts])


def _caps(starts: Array, ends: Array) -> Array:
    bulge = -1j * CAP * (ends - starts) / 2
    return np.column_stack([starts + bulge, ends + bulge, ends])


def _unit(z: Array) -> Array:
    return np.exp(1j * np.angle(z))
