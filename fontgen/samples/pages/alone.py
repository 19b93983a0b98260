"""Having the recognizer read each cut-out alone, which shows a lost dot or a neighbour's tail."""

from collections import defaultdict
from collections.abc import Sequence

import cv2
import numpy as np

from fontgen.core.ink import Array
from fontgen.samples.pages.occurrences import Occurrence
from fontgen.samples.pages.recognizer import HEIGHT, Recognizer
from fontgen.samples.pictures.separate import EDGE

SIDE, WIDTH = 36, 48  # pixels of a character, and of its place in a strip
IN_STRIP = 20  # characters
ENOUGH = 0.4  # the chance of its label


def read_alone(found: Sequence[Occurrence], recognizer: Recognizer) -> list[bool]:
    """Whether each reads as its label. Their order must give no context."""
    strips = [found[k : k + IN_STRIP] for k in range(0, len(found), IN_STRIP)]
    pictures = [~np.hstack([_tile(one.ink_map) for one in strip]) for strip in strips]
    verdicts = []
    for strip, spots in zip(strips, recognizer.read_all(pictures), strict=True):
        places = defaultdict(list)
        for spot in spots:
            places[int(spot.x // WIDTH)].append(spot)
        verdicts += [
            len(places[k]) == 1
            and sum(places[k][0].chances.get(c, 0) for c in one.passes_for) > ENOUGH
            for k, one in enumerate(strip)
        ]
    return verdicts


def _tile(ink_map: Array) -> Array:
    left, top, *sides = cv2.boundingRect((ink_map >= EDGE).astype(np.uint8))
    width, height = (max(side * SIDE // max(*sides, 1), 1) for side in sides)
    ink = ink_map[top : top + sides[1] + 1, left : left + sides[0] + 1]
    tile, x, y = np.zeros((HEIGHT, WIDTH), np.uint8), (WIDTH - width) // 2, (HEIGHT - height) // 2
    tile[y : y + height, x : x + width] = cv2.resize(
        ink, (width, height), None, 0, 0, cv2.INTER_AREA
    )
    return tile
