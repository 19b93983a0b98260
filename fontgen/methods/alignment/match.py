"""The point on a sample that each point of its template corresponds to."""

import numpy as np
from scipy.spatial.distance import cdist

from fontgen.core.flow import flow
from fontgen.core.ink import Array, Ink
from fontgen.methods.alignment.match_result import SPACING, Match
from fontgen.methods.alignment.spans import (
    LOOSE,
    MISSING,
    MISSING_STROKE,
    Segments,
    misfits,
    positions,
    span_gains,
)
from fontgen.methods.alignment.stroke_order import choose_spans
from fontgen.methods.registration.rpm import Annealing, register
from fontgen.methods.registration.tps import Spline

ANNEALING = Annealing(0.25, 0.08, 1.0, 8)
AGAINST = 2.0  # how much less, as a log, perpendicular pen movements attract than parallel ones
STIFFNESS = (0.004, 0.001)  # of the spline after each assignment, which starts the next


def match(template: Ink, written: Ink) -> Match:
    """Finds the point of `written` that each point of `template` corresponds to.

    TPS-RPM finds a warp, whatever the stroke order. Stroke order and joins then settle which ink is
    which stroke, and the warp is fitted again.
    """
    template, sample = template.placed(), flow(written.placed()).placed().resampled(SPACING)
    prior = AGAINST * (template.tangents @ sample.tangents.T - 1)
    warped = register(template.xy, sample.xy, prior, ANNEALING)
    spline, segments = Spline(template.xy), Segments.of(sample)
    for stiffness in STIFFNESS:
        rough = _assign(template.moved_to(warped), sample, segments)
        if rough.found.any():
            warped = spline.toward(rough.targets.xy, stiffness, rough.found.astype(float))
    return _assign(template.moved_to(warped), sample, segments)


def matching_distance(points: Array, partners: Array) -> float:
    """The mean distance between (n, 2) points and their partners (paper, eq. 2)."""
    return float(np.hypot(*(points - partners).T).mean())


def _assign(warped: Ink, sample: Ink, segments: Segments) -> Match:
    """Gives each stroke of a warped template its span of the sample, and each point a partner."""
    costs = misfits(warped, segments)
    chosen, gain = choose_spans(span_gains(costs, segments.opens))
    places = np.full(len(warped.points), np.nan)
    for k, (first, count, backward) in enumerate(chosen.tolist()):
        if count:
            along = positions(costs[k][backward], segments.opens, first, count)
            whole = np.minimum(along.astype(np.int64), count - 1)
            found = segments.starts[first + whole] + along - whole
            places[warped.offsets[k] : warped.offsets[k + 1]] = found[::-1] if backward else found
    partners, unwritten = places.copy(), np.isnan(places)
    partners[unwritten] = cdist(warped.xy[unwritten], sample.xy).argmin(1)
    targets = [np.interp(partners, np.arange(len(axis)), axis) for axis in sample.xy.T]
    own = len(warped.points) - len(warped)
    stake = MISSING * own + MISSING_STROKE * len(warped) + LOOSE * len(segments.starts)
    return Match(sample, places, warped.moved_to(np.column_stack(targets)), 1 - gain / stake)
