"""The route that each stroke of a guide takes through the skeleton of handwriting."""

from fontgen.core.ink import Ink
from fontgen.methods.registration.rpm import Annealing, spread_like
from fontgen.methods.skeletons.normalize import GUIDE_SPACING, onto_skeleton
from fontgen.methods.skeletons.route_choice import choose_routes
from fontgen.methods.skeletons.routes import find_routes
from fontgen.methods.skeletons.skeleton import Skeleton
from fontgen.samples.tracing.walks import Walk

RISE = 0.2  # the slope by which a hand's horizontals usually rise more than the guides' do
ANNEALING = Annealing(0.2, 0.06, 1.0, 8)
REACH = 0.4  # character sizes from a warped stroke's ends within which its route may end
DRAWN = 0.8  # the worth of a length of skeleton: less than Song's, since some of it is ligature
TWICE = 0.6  # the cost of each further pass over it


def guided_walks(guide: Ink, skeleton: Skeleton) -> list[Walk]:
    """Finds each stroke's route, in the guide's order and direction, if it was written."""
    guide = guide.placed().resampled(GUIDE_SPACING, 3)
    start = guide.moved_to(spread_like(guide.xy @ [[1, -RISE], [0, 1]], skeleton.pixels))
    routes = find_routes(start.moved_to(onto_skeleton(start, skeleton, ANNEALING)), skeleton, REACH)
    chosen, _ = choose_routes(
        routes, DRAWN * skeleton.lengths, TWICE * skeleton.lengths, len(guide)
    )
    return [routes.path(route) for route in chosen if route >= 0]
