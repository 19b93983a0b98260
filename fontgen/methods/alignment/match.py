"""The point on a sample that each point of its template corresponds to."""

import numpy as np

from fontgen.core.flow import flow
from fontgen.core.ink import Array, Ink
from fontgen.core.plane import squared_distances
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
from fontgen.methods.registration.rpm import Annealing, register, spread_like
from fontgen.methods.registration.tps import Spline

ANNEALING = Annealing(0.25, 0.08, 1.0, 8)
AGAINST = 2.0  # how much less, as a log, perpendicular pen movements attract than parallel ones
ROUGH = 0.01  # the stiffness of the warp that follows the pen,
COARSE = 0.07  # and the character sizes between the points at which it does
STIFFNESS = (0.004, 0.001)  # of the spline after each assignment, which starts the next


def match(template: Ink, written: Ink) -> Match:
    """Finds the point of `written` that each point of `template` corresponds to.

    A rough warp comes first. Stroke order and joins then settle which ink is which stroke, and the
    warp is fitted again. Two rough warps are tried: TPS-RPM's, which takes strokes in any order,
    and one that follows the pen, which is not misled by the joins of a cursive hand.
    """
    template, sample = template.placed(), flow(written.placed()).placed().resampled(SPACING)
    prior = AGAINST * (template.tangents @ sample.tangents.T - 1)
    spline, segments = Spline(template.xy), Segments.of(sample)

    def assigned(warped: Array) -> Match:
        return _assign(template.moved_to(warped), sample, segments)

    def refitted(rough: Match, stiffness: float) -> Match:
        return assigned(spline.toward(rough.targets.xy, stiffness, rough.found.astype(float)))

    warps = (
        register(template.xy, sample.xy, prior, ANNEALING),
        spline.toward(_along_the_pen(template, sample), ROUGH),
    )
    matches = [refitted(assigned(warp), STIFFNESS[0]) for warp in warps]
    return refitted(min(matches, key=lambda found: found.misfit), STIFFNESS[1])


def _along_the_pen(template: Ink, sample: Ink) -> Array:
    """(template points, 2) their partners when each ink is one line, its moves in the air too."""
    whole = Ink.of([spread_like(template.xy, sample.xy)])
    own, other = whole.resampled(COARSE), Ink.of([sample.xy]).resampled(COARSE)
    segments = Segments.of(other)
    [(costs, _)] = misfits(own, segments)
    places = positions(costs, segments.opens, 0, len(segments.starts))
    places = np.interp(whole.along, np.linspace(0, whole.length, len(places)), places)
    return _points_at(other, places)


def _points_at(ink: Ink, places: Array) -> Array:
    """(n, 2) the points at fractional indices."""
    return np.column_stack([np.interp(places, np.arange(len(axis)), axis) for axis in ink.xy.T])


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
    partners[unwritten] = squared_distances(warped.xy[unwritten], sample.xy).argmin(1)
    own = len(warped.points) - len(warped)
    stake = MISSING * own + MISSING_STROKE * len(warped) + LOOSE * len(segments.starts)
    return Match(sample, places, warped.moved_to(_points_at(sample, partners)), 1 - gain / stake)
