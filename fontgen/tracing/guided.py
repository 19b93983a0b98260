"""The route that each stroke of a guide takes through the skeleton of handwriting."""

import numpy as np

from fontgen.ink import Array, Ink
from fontgen.registration.rpm import Annealing
from fontgen.registration.tps import Spline
from fontgen.templates.cover import choose
from fontgen.templates.normalize import GUIDE_SPACING, onto_skeleton
from fontgen.templates.routes import find_routes
from fontgen.templates.skeleton import Skeleton
from fontgen.tracing.walks import Walk

STARTS = (
    (0.15, 0.0, Annealing(0.2, 0.06, 1.0, 8)),
    (0.35, 0.1, Annealing(0.15, 0.08, 3.0, 5)),
)
"""The slope at which horizontals rise, that at which verticals lean, and the warp from there."""
REACH = 0.35  # character sizes from a warped stroke's ends within which its route may end
FLAT = 0.03  # character sizes added to each spread before it is stretched, so that 一 stays flat
REFITS = (0.003,)  # the stiffness of each spline through the routes so far
COVERED, TWICE = 1.5, 1.0


def guided_walks(guide: Ink, skeleton: Skeleton) -> list[Walk]:
    """In the guide's order and direction. A stroke that was not written has none."""
    guide = guide.placed().resampled(GUIDE_SPACING, 3)
    tried = []
    for rise, lean, annealing in STARTS:
        start = guide.moved_to(_spread_like(guide.xy @ [[1, -rise], [-lean, 1]], skeleton.pixels))
        walks, cost = _walks(start.moved_to(onto_skeleton(start, skeleton, annealing)), skeleton)
        for stiffness in REFITS:
            walks, cost = _walks(_refitted(start, walks, skeleton, stiffness), skeleton)
        tried.append((cost, walks))
    return [walk for walk in min(tried)[1] if walk]


def _spread_like(xy: Array, ink: Array) -> Array:
    """By moments and not by boxes, which one long tail would stretch."""
    return (xy - xy.mean(0)) * (ink.std(0) + FLAT) / (xy.std(0) + FLAT) + ink.mean(0)


def _walks(warped: Ink, skeleton: Skeleton) -> tuple[list[Walk], float]:
    routes = find_routes(warped, skeleton, REACH)
    chosen, cost = choose(routes, COVERED * skeleton.lengths, TWICE * skeleton.lengths, len(warped))
    return [routes.path(route) if route >= 0 else [] for route in chosen], cost


def _refitted(guide: Ink, walks: list[Walk], skeleton: Skeleton, stiffness: float) -> Ink:
    lines = (skeleton.along(w) if w else s for w, s in zip(walks, guide.strokes, strict=True))
    aims = Ink.of(lines).divided(np.diff(guide.offsets))
    found = np.array([bool(walk) for walk in walks])[guide.owners]
    return guide.moved_to(Spline(guide.xy).toward(aims.xy, stiffness, found + 1e-6))
