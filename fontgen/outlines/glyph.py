"""One character's strokes to its outline."""

import shapely

from fontgen.core.choices import Weight
from fontgen.core.ink import BASELINE, Ink
from fontgen.core.outline import EMPTY, UNITS_PER_EM, Outline
from fontgen.core.pen import DEFAULT_PEN, THINNING, Pen, PenStyle
from fontgen.core.plane import as_complex, as_pairs
from fontgen.outlines.clearance import pinches
from fontgen.outlines.fit import fit
from fontgen.outlines.pen_line import pen_line
from fontgen.outlines.shape import rings, unite

DEFAULT_ERROR = 2.0  # font units: a pixel at 500 px
BLOT = 6.0  # font units: the radius of the first drop of ink that mends a pinch


def outline(
    ink: Ink,
    pen: float = DEFAULT_PEN,
    error: float = DEFAULT_ERROR,
    thinning: float = THINNING,
    weight: Weight = Weight.REGULAR,
    style: PenStyle = PenStyle.GEL,
) -> Outline:
    """The outline of `ink` written with a pen `pen` ems wide, fitted within `error` font units."""
    return outline_of_line(pen_line(ink, Pen(pen, thinning), style, weight), error)


def outline_of_line(line: Ink, error: float = DEFAULT_ERROR) -> Outline:
    """The outline of a line from `pen_line`.

    Its contours neither cross nor touch. Where two would, as when strokes all but meet, a drop of
    ink joins them. The drops grow until no such place is left.
    """
    if not len(line):
        return EMPTY
    centres = (as_complex(line.xy).conj() + 1j * BASELINE) * UNITS_PER_EM
    shape = unite(centres, line.points[:, 2] * (UNITS_PER_EM / 2), line.offsets)
    radius = BLOT
    while len(places := pinches(fitted := fit(rings(shape), error))):
        drops = shapely.buffer(shapely.multipoints(as_pairs(places)), radius, quad_segs=3)
        shape = shapely.union(shape, drops)
        radius += 1
    return fitted
