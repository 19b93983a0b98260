"""Choosing one route for each stroke, so that together they draw the skeleton once."""

import math

import numpy as np

from fontgen.core.ink import Array
from fontgen.core.kernels import helper, kernel
from fontgen.methods.skeletons.routes import Routes

OMITTED = 0.5  # the cost of a stroke that takes no route
ROUNDS = 30  # of bidding
HOT, COLD = 0.08, 0.005  # the first and last temperature, in the unit of route costs
PRICE_STEP = 0.225  # of a second pass's cost: how far a price moves for a stroke too many or few
FAINT = 7.0  # temperatures behind a stroke's best route, at which another gets none of its bid
HOPELESS = 0.15  # how much further behind a route leaves the bidding: prices seldom move so far

_COOLING = (COLD / HOT) ** (1 / (ROUNDS - 1))


def choose_routes(routes: Routes, worth: Array, twice: Array, strokes: int) -> tuple[Array, float]:
    """Returns each stroke's route, or -1 for none, and the cost, undrawn skeleton included.

    `worth` is what the first pass over each edge gains, and `twice` what each further one costs.
    """
    bounds = routes.strokes.searchsorted(np.arange(strokes + 1))
    prices, demand, bids = worth / -5, np.zeros(len(worth)), np.empty(len(routes.costs))
    live, ends = np.arange(len(bids)), bounds[1:].copy()
    _bid(routes.costs, routes.arcs, bounds, worth, twice, prices, demand, bids, live, ends)
    chosen, passes = np.full(strokes, -1), np.zeros(len(worth))
    _settle(routes.costs, routes.arcs, bounds, worth, twice, prices, chosen, passes)
    unlike = np.append(routes.costs, OMITTED)[chosen].sum()
    return chosen, unlike + np.where(passes, (passes - 1) * twice, worth).sum()


@kernel
def _bid(
    costs: Array,
    arcs: Array,
    bounds: Array,
    worth: Array,
    twice: Array,
    prices: Array,
    demand: Array,
    bids: Array,
    live: Array,
    ends: Array,
) -> None:
    """Move the edges' prices until strokes, each choosing for itself, want each edge about once.

    Prices let a whole stack of horizontals move up by one, which no stroke would do alone.
    The routes still in the running are live[bounds[stroke]:ends[stroke]].
    """
    temperature, pace = HOT, PRICE_STEP
    for _ in range(ROUNDS):
        for stroke in range(len(ends)):
            best, first = OMITTED, bounds[stroke]
            for k in range(first, ends[stroke]):
                bids[k] = _priced(costs, arcs, live[k], prices)
                best = bids[k] if bids[k] < best else best
            kept, total = first, math.exp((best - OMITTED) / temperature)
            for k in range(first, ends[stroke]):
                behind = (bids[k] - best) / temperature
                live[kept], bids[kept] = live[k], math.exp(-behind) if behind < FAINT else 0.0
                total += bids[kept]
                kept += behind < FAINT + HOPELESS / temperature
            ends[stroke] = kept
            for k in range(first, kept):
                if bids[k]:
                    _pass_over(arcs, live[k], bids[k] / total, demand)
        for edge in range(len(worth)):
            price = prices[edge] + pace * twice[edge] * (demand[edge] - 1)
            price = price if price < twice[edge] else twice[edge]
            prices[edge], demand[edge] = price if price > -worth[edge] else -worth[edge], 0.0
        temperature, pace = temperature * _COOLING, pace * math.sqrt(_COOLING)


@kernel
def _settle(
    costs: Array,
    arcs: Array,
    bounds: Array,
    worth: Array,
    twice: Array,
    prices: Array,
    chosen: Array,
    passes: Array,
) -> None:
    """Take the best routes at `prices`, then let each stroke answer the others until none moves."""
    for sweep in range(ROUNDS):
        moved = sweep == 0
        for stroke in range(len(chosen)):
            if sweep:
                _pass_over(arcs, chosen[stroke], -1.0, passes)
                for edge in range(len(worth)):
                    prices[edge] = twice[edge] if passes[edge] else -worth[edge]
            least, best = OMITTED, -1
            for route in range(bounds[stroke], bounds[stroke + 1]):
                cost = _priced(costs, arcs, route, prices)
                if cost < least:
                    least, best = cost, route
            moved |= best != chosen[stroke]
            chosen[stroke] = best
            _pass_over(arcs, best, 1.0, passes)
        if not moved:
            break


@helper
def _priced(costs: Array, arcs: Array, route: int, prices: Array) -> float:
    cost, k = costs[route], 0
    while arcs[route, k] >= 0:
        cost, k = cost + prices[arcs[route, k] >> 1], k + 1
    return cost


@helper
def _pass_over(arcs: Array, route: int, times: float, passes: Array) -> None:
    k = 0
    while route >= 0 and arcs[route, k] >= 0:
        passes[arcs[route, k] >> 1] += times
        k += 1
