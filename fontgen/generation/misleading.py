"""Finding the components of a sample that read as other components, such as a 氵 that is like 讠.

In its own character such a component may read well enough, for want of a rival. So it is tried in
simple characters, whose other strokes are the guide's. If it misleads there, no glyph gets it.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

import numpy as np

from fontgen.characters.charset import gb2312
from fontgen.characters.frequency import frequencies
from fontgen.characters.guides import stroke_counts, unit_guide
from fontgen.core.ink import Array, Ink
from fontgen.generation.donors import Donor
from fontgen.generation.draft import Draft
from fontgen.generation.habits import Habits
from fontgen.generation.proofreading import MISREAD, Search
from fontgen.generation.runs import LONGEST, find_runs
from fontgen.methods.structure.knots import knots_of
from fontgen.methods.structure.stroke_table import Strokes

COMPONENT = range(2, 6)  # strokes, at either end of a character
HOSTS, HOST_STROKES = 2000, 9  # of so many frequent characters, those with at most so many strokes
COMMON = 8  # hosts that make a run a component,
TRIALS = 4  # of which it is tried in so many
FITS = 0.3  # for each stroke: the cost of a run up to which a host has that component
SIMPLER = 0.05  # added to that for each stroke of the host, since a simple one has more rivals
LOOSER = 2.5  # times the leeway: a host has the guide's layout, which would hide the writer's habit
CLEAR = -3.0  # the doubt from which a component has a price,
PRICE = 0.2  # in runs, for each unit by which its worst host goes beyond that


def without_misleading_runs(donor: Donor, habits: Habits) -> Search[Donor]:
    """Raises the price of each run that holds a doubtful component, without end if it misleads."""
    count = len(donor.knots)
    firsts, lengths = np.ogrid[:count, 1 : LONGEST + 1]
    prices = np.zeros(donor.handicaps.shape)
    for run, hosts in _components(donor):
        doubts = []
        for host, first in hosts:
            doubts.append((yield host, _in_host(donor, run, host, first, habits)))
        price = np.inf if max(doubts) >= MISREAD else PRICE * max(max(doubts) - CLEAR, 0)
        holding = (firsts <= run.start) & (firsts + lengths >= run.stop)
        prices[holding] = np.maximum(prices[holding], price)
    return replace(donor, handicaps=donor.handicaps + prices)


def _components(donor: Donor) -> Iterator[tuple[range, list[tuple[str, int]]]]:
    """Yields runs that many characters have, each with its hosts and its first stroke in them."""
    strokes, handicaps, origins = _hosts()
    costs, starts = find_runs(donor.strokes, strokes, handicaps, COMMON)
    count = len(donor.knots)
    for length in (n for n in COMPONENT if n <= count):
        for first in sorted({0, count - length}):
            own = costs[first, length - 1]
            fits = own.max() < FITS * length + SIMPLER * HOST_STROKES
            if fits and np.isfinite(donor.handicaps[first, length - 1]):
                best = starts[first, length - 1, own.argsort(kind="stable")[:TRIALS]]
                yield range(first, first + length), [origins[k] for k in best]


@cache
def _hosts() -> tuple[Strokes, Array, list[tuple[str, int]]]:
    """The hosts' strokes end to end, the handicap of each run, and each stroke's host and place."""
    counts, usual = stroke_counts(), set(gb2312())
    frequent = islice((c for c in frequencies() if c in usual), HOSTS)
    hosts = [c for c in frequent if counts.get(c, np.inf) <= HOST_STROKES]
    origins = [(c, k) for c in hosts for k in range(counts[c])]
    firsts, totals = np.array([(k, counts[c]) for c, k in origins]).T[..., None]
    at_an_end = (firsts == 0) | (firsts + np.arange(1, LONGEST + 1) == totals)
    handicaps = np.where(at_an_end, SIMPLER * totals, np.inf)
    return Strokes.of_each([*map(unit_guide, hosts)]), handicaps, origins


def _in_host(donor: Donor, run: range, host: str, first: int, habits: Habits) -> Ink:
    """Draws the host with the donor's run in place of its own strokes from `first` on."""
    guide, end = habits.slanted(unit_guide(host)), first + len(run)
    piece = donor.piece(run, habits.tidying, last=end == len(guide))
    layout = knots_of(guide)
    own = Draft.laid([piece], layout[first:end], LOOSER * habits.tidying.leeway).ink(set())
    others = guide.strokes
    return Ink.of([*others[:first], *own.strokes, *others[end:]])
