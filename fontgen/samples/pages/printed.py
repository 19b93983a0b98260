"""Telling print from handwriting, by how closely ink follows a typeface."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby, pairwise

import numpy as np
from scipy.spatial import KDTree

from fontgen.characters.guides import guide_of
from fontgen.characters.song import SongFont
from fontgen.core import resources
from fontgen.core.ink import Array, Ink
from fontgen.methods.reader.read import is_hanzi
from fontgen.samples.pages.occurrences import Occurrence
from fontgen.samples.tracing.rough import rough_strokes

SPACING = 0.04  # character sizes between the points that are compared
# Print departs by 0.06 to 0.11, or more where it is damaged, and neat handwriting by 0.13 to 0.22.
LINE = 0.115  # the departure within which a third of a printed line lies
RUN = 0.105  # and two printed hanzi side by side in a line that is otherwise written
BESIDE_PRINT = 0.145  # the first, on a page that is mostly print
MOSTLY = 0.7
FEW = 6  # hanzi in a line; of more, every other one is enough
LEGIBLE = 0.5  # the chance of a label from which its departure says anything


def printed_among(found: Sequence[Occurrence]) -> set[Occurrence]:
    """Finds the printed ones among a page's characters, which are in reading order."""
    rows = [list(own) for _, own in groupby(found, lambda one: one.line)]
    telling = [[one for one in row if _tells(one)] for row in rows]
    departure = cache(lambda one: departure_from_print(one.character, one.ink))
    probes = [[*map(departure, own[:: 1 + (len(own) > FEW)])] for own in telling]
    thirds = np.array([np.percentile(own or [1], 33) for own in probes])
    counts = np.array([len(own) for own in telling])
    limit = BESIDE_PRINT if counts[thirds < LINE].sum() > MOSTLY * counts.sum() else LINE
    printed: set[Occurrence] = set()
    for row, own, third in zip(rows, telling, thirds, strict=True):
        if third < limit:
            printed.update(row)
            continue
        for k, pair in enumerate(pairwise(own)):
            if all(departure(one) < RUN for one in pair[:: -1 if k % 2 else 1]):  # the known first
                printed.update(row[row.index(pair[0]) : row.index(pair[1]) + 1])
    return printed


def _tells(one: Occurrence) -> bool:
    """Anyone's 一 or 人 is like print."""
    guide = guide_of(one.character) if is_hanzi(one.character) else None
    return one.chance > LEGIBLE and len(guide or ()) > 3


def departure_from_print(character: str, ink: Ink) -> float:
    """The mean distance to the character in Song or in Kai, whichever is nearer.

    Hei has Song's skeleton. The unit is the standard deviation of the ink on each axis.
    """
    own = KDTree(_standardized(ink))
    distances = [
        (own.query(face.data)[0].mean() + face.query(own.data)[0].mean()) / 2
        for face in _typefaces(character)
    ]
    return float(min(distances))


@cache
def _typefaces(character: str) -> list[KDTree]:
    raster = SongFont(resources.SONG_FONT).rasterize(character)
    forms = guide_of(character), raster and Ink.of(rough_strokes(raster.mask))
    return [KDTree(_standardized(form)) for form in forms if form]


def _standardized(ink: Ink) -> Array:
    xy = ink.placed().resampled(SPACING).xy
    return (xy - xy.mean(0)) / np.sqrt(xy.var(0) + 0.002)
