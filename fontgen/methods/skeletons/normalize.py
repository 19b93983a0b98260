"""From a guide and a skeleton to a template: register, snap each stroke, check, and try again."""

from dataclasses import dataclass

import numpy as np

from fontgen.core.ink import Array, Ink
from fontgen.methods.registration.rpm import Annealing, register
from fontgen.methods.registration.tps import Spline
from fontgen.methods.skeletons.agreement import Agreement, agreement
from fontgen.methods.skeletons.route_choice import choose_routes
from fontgen.methods.skeletons.route_strokes import smooth, stroke_along
from fontgen.methods.skeletons.routes import find_routes
from fontgen.methods.skeletons.skeleton import Skeleton

GUIDE_SPACING = 0.04  # ems between the points that are registered: a short hook keeps two
PIXEL_STRIDE = 7  # skeleton pixels between the points that they are registered to
CROSSWISE = 4.0  # how much less, as a log, perpendicular points attract than parallel ones
FLAT = 0.1  # ems added to each side of a box before it is stretched, so that 一 stays flat
REFIT_STIFFNESS = 0.002  # of the spline through the routes that the strokes first took
DRAWN = 2.5  # the worth of an em of skeleton, in the unit of route costs
SERIF_SHARE = 0.14  # of that, for a serif: enough to follow one straight on, not round a corner
TWICE = 2.0  # the cost of each further pass over an em of skeleton
WELL_DRAWN = 0.99  # the agreement at which no other attempt is made


@dataclass(frozen=True)
class Attempt:
    annealing: Annealing
    reach: float
    """Ems from a warped stroke's ends within which its route may end."""


# A middling warp suits most characters. For the rest: a stiff one, then a loose one.
ATTEMPTS = (
    Attempt(Annealing(0.2, 0.045, 0.3, 7), 0.27),
    Attempt(Annealing(0.2, 0.08, 3.0, 6), 0.45),
    Attempt(Annealing(0.3, 0.03, 0.05, 20), 0.45),
)


@dataclass(frozen=True)
class Template:
    ink: Ink
    agreement: Agreement
    cost: float
    """How unlike the guide its strokes are, and how much skeleton they miss or draw twice."""
    paths: list[list[int]]
    """The arcs of the skeleton that each stroke takes, if any."""


def normalize(guide: Ink, skeleton: Skeleton) -> Template:
    """Lays the guide's strokes, in its order and direction, along the skeleton."""
    low, high = skeleton.nodes.min(0), skeleton.nodes.max(0)
    stretch = (high - low + FLAT) / (guide.box[1] - guide.box[0] + FLAT)
    guide = guide.moved_to((guide.xy - guide.centre) * stretch + (low + high) / 2)
    guide = guide.resampled(GUIDE_SPACING, 3)
    tried = []
    for attempt in ATTEMPTS:
        rough, *_ = _snap(
            guide, onto_skeleton(guide, skeleton, attempt.annealing), skeleton, attempt
        )
        warped = Spline(guide.xy).toward(rough.divided(np.diff(guide.offsets)).xy, REFIT_STIFFNESS)
        routes, cost, paths = _snap(guide, warped, skeleton, attempt)
        ink = smooth(routes)
        tried.append(Template(ink, agreement(ink, skeleton), cost, paths))
        if tried[-1].agreement.worst >= WELL_DRAWN:
            break
    return min(tried, key=lambda template: (not template.agreement.sound, template.cost))


def onto_skeleton(guide: Ink, skeleton: Skeleton, annealing: Annealing) -> Array:
    """(n, 2) the guide's points, warped by TPS-RPM."""
    chosen = np.flatnonzero(skeleton.body)[::PIXEL_STRIDE]
    ends = skeleton.nodes[skeleton.edges[skeleton.pixel_edges[chosen]]]
    chords = (ends[:, 1] - ends[:, 0]).T
    cosines = guide.tangents @ (chords / np.hypot(*chords))
    prior = CROSSWISE * (cosines**2 - 1)
    return register(guide.xy, skeleton.pixels[chosen], prior, annealing)


def _snap(
    guide: Ink, xy: Array, skeleton: Skeleton, attempt: Attempt
) -> tuple[Ink, float, list[list[int]]]:
    """Snaps the guide, warped to `xy`, to the skeleton. A stroke with no route stays warped."""
    warped = guide.moved_to(xy)
    worth = DRAWN * skeleton.lengths * np.where(skeleton.serifs, SERIF_SHARE, 1)
    routes = find_routes(warped, skeleton, attempt.reach)
    chosen, cost = choose_routes(routes, worth, TWICE * skeleton.lengths, len(warped))
    paths = [routes.path(route) if route >= 0 else [] for route in chosen]
    strokes = (
        stroke_along(path, skeleton) if path else stroke
        for path, stroke in zip(paths, warped.strokes, strict=True)
    )
    return Ink.of(strokes), cost, paths
