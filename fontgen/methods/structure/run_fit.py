"""How well one run of strokes fits another once each axis is scaled, updated stroke by stroke."""

import math

from fontgen.core.ink import Array
from fontgen.core.kernels import helper
from fontgen.methods.structure.knots import KNOTS


@helper
def extend_fit(
    means: Array,
    extended: Array,
    count: int,
    axis: int,
    source: Array,
    target: Array,
    product: float,
    flat: float,
) -> tuple[float, float, float]:
    """Adds a pair of strokes to the fit of `count` pairs, on one axis.

    `means` is (2, 5): for each axis, the runs' means of a, b, a², b² and ab over their knots. The
    new ones go to `extended`, which may be the same array. `source` and `target` are the strokes'
    means of x, y, x² and y², and `product` is the sum of ab over their knots. `flat` is added to
    both variances. Returns the mean squared distance that scaling leaves, about the square of the
    log of that scale, and the squared distance between the centres.
    """
    keep, share = count / (count + 1), 1 / (count + 1)
    a = extended[axis, 0] = keep * means[axis, 0] + share * source[axis]
    b = extended[axis, 1] = keep * means[axis, 1] + share * target[axis]
    aa = extended[axis, 2] = keep * means[axis, 2] + share * source[axis + 2]
    bb = extended[axis, 3] = keep * means[axis, 3] + share * target[axis + 2]
    ab = extended[axis, 4] = keep * means[axis, 4] + share * product / KNOTS
    aa, bb, ab = aa - a * a, bb - b * b, ab - a * b
    scale = math.sqrt((bb + flat) / (aa + flat))
    return bb - 2 * scale * ab + scale * scale * aa, scale + 1 / scale - 2, (a - b) ** 2
