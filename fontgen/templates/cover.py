"""One route for each stroke, so that together they cover the skeleton once."""

import numpy as np
from numba import njit

from fontgen.ink import Array
from fontgen.templates.routes import Routes

OMITTED = 0.5  # the cost of a stroke that takes no route
ROUNDS = 30  # of bidding
HOT, COLD = 0.08, 0.005  # the first and last temperature, in the unit of route costs
PRICE_STEP = 0.225  # of a second pass's cost: how far a price moves for a stroke too many or few


def choose(routes: Routes, worth: Array, twice: Array, strokes: int) -> tuple[Array, float]:
    """Each stroke's route, or -1 for none, and what the choice costs, bare skeleton included.

    `worth` is what the first pass over each edge gains, and `twice` what each further one costs.
    """
    # Each stroke gets one more route, which covers nothing.
    ends = np.searchsorted(routes.strokes, np.arange(strokes), "right")
    costs, edges = np.insert(routes.costs, ends, OMITTED), np.insert(routes.arcs, ends, -1, 0) >> 1
    bounds = np.append(0, ends + np.arange(strokes) + 1)
    prices = _bid(costs, edges, bounds, worth, twice)
    chosen, cost = _settle(costs, edges, bounds, worth, twice, prices)
    return np.where(chosen == bounds[1:] - 1, -1, chosen - np.arange(strokes)), cost + worth.sum()


@njit(cache=True)
def _priced(cost: float, edges: Array, prices: Array) -> float:
    for edge in edges:
        if edge < 0:
            break
        cost += prices[edge]
    return cost


@njit(cache=True)
def _bid(costs: Array, edges: Array, bounds: Array, worth: Array, twice: Array) -> Array:
    """Edge prices at which strokes, each choosing for itself, want each edge about once.

    Prices let a whole stack of horizontals move up by one, which no stroke would do alone.
    """
    prices, demand, bids = np.zeros(len(worth)), np.zeros(len(worth)), np.zeros(len(costs))
    for edge in range(len(worth)):
        prices[edge] = -worth[edge] / 5
    for turn in range(ROUNDS):
        temperature = HOT * (COLD / HOT) ** (turn / (ROUNDS - 1))
        for stroke in range(len(bounds) - 1):
            best, total = np.inf, 0.0
            for route in range(bounds[stroke], bounds[stroke + 1]):
                bids[route] = _priced(costs[route], edges[route], prices) / temperature
                best = min(best, bids[route])
            for route in range(bounds[stroke], bounds[stroke + 1]):
                bids[route] = np.exp(best - bids[route]) if bids[route] < best + 7 else 0.0
                total += bids[route]
            for route in range(bounds[stroke], bounds[stroke + 1]):
                for edge in edges[route]:
                    if edge < 0 or not bids[route]:
                        break
                    demand[edge] += bids[route] / total
        for edge in range(len(worth)):
            step = PRICE_STEP * (temperature / HOT) ** 0.5 * twice[edge] * (demand[edge] - 1)
            prices[edge] = min(max(prices[edge] + step, -worth[edge]), twice[edge])
            demand[edge] = 0
    return prices


@njit(cache=True)
def _settle(
    costs: Array, edges: Array, bounds: Array, worth: Array, twice: Array, prices: Array
) -> tuple[Array, float]:
    """Take the best routes at `prices`, then let each stroke answer the others until none moves."""
    chosen, passes = np.zeros(len(bounds) - 1, np.int64), np.zeros(len(worth), np.int64)
    total = 0.0
    for sweep in range(ROUNDS):
        moved = False
        for stroke in range(len(chosen)):
            if sweep:
                for edge in edges[chosen[stroke]]:
                    passes[edge] -= edge >= 0
                for edge in range(len(worth)):
                    prices[edge] = twice[edge] if passes[edge] else -worth[edge]
            least, best = np.inf, 0
            for route in range(bounds[stroke], bounds[stroke + 1]):
                cost = _priced(costs[route], edges[route], prices)
                if cost < least:
                    least, best = cost, route
            moved |= best != chosen[stroke]
            chosen[stroke] = best
            for edge in edges[best]:
                passes[edge] += edge >= 0
        if sweep and not moved:
            break
    for stroke in range(len(chosen)):
        total += costs[chosen[stroke]]
    for edge in range(len(worth)):
        total += (passes[edge] - 1) * twice[edge] - worth[edge] if passes[edge] else 0.0
    return chosen, total
