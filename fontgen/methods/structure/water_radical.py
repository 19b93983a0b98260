"""Finding the characters whose 氵 must be plain, since a 讠 would make another: 活, 话.

A quick hand writes the two alike. The reader, which is trained to accept a joined 氵, cannot tell.
"""

from functools import cache
from itertools import islice

from fontgen.characters.frequency import frequencies
from fontgen.characters.guides import unit_guide
from fontgen.core.ink import Array
from fontgen.methods.structure.knots import knots_of, radius_of, standing_knots

WATER, SPEECH = ("活", 3), ("话", 2)  # a character with each radical, and the radical's strokes
KNOWN = 4000  # frequent characters, for which people might take another
SAME_RADICAL, SAME_REST = 0.085, 0.06  # character sizes: root mean square distances


def plain_strokes(knots: Array) -> int:
    """How many of a guide's first strokes must keep their standard form: none, or those of 氵."""
    count = WATER[1]
    twinned = _starts_with(knots, *WATER) and any(
        _apart(knots[count:], rest) < SAME_REST for rest in _after_speech()
    )
    return count if twinned else 0


@cache
def _after_speech() -> list[Array]:
    """What follows 讠 in each well-known character."""
    guided = standing_knots()
    guides = (guided[c] for c in islice(frequencies(), KNOWN) if c in guided)
    return [knots[SPEECH[1] :] for knots in guides if _starts_with(knots, *SPEECH)]


def _starts_with(knots: Array, example: str, count: int) -> bool:
    return len(knots) > count and _apart(knots[:count], _radical(example, count)) < SAME_RADICAL


@cache
def _radical(example: str, count: int) -> Array:
    return knots_of(unit_guide(example))[:count]


def _apart(first: Array, second: Array) -> float:
    """The distance between two runs of strokes, wherever each lies."""
    return radius_of(first - second) if len(first) == len(second) else float("inf")
