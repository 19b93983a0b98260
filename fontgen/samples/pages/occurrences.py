"""Each character of a page with its own ink, and all that is known for and against it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import exp

import cv2
import numpy as np

from fontgen.core.ink import Array, Ink
from fontgen.methods.reader.read import is_hanzi
from fontgen.samples.pages.cuts import (
    Cut,
    borders_of,
    cheapest_series,
    least_doubt,
    read_cuts,
    upright,
    ways_to_cut,
)
from fontgen.samples.pages.level import Level
from fontgen.samples.pages.lines import Line
from fontgen.samples.pages.pieces import PageInk, Piece
from fontgen.samples.pages.recognizer import Spot
from fontgen.samples.pages.strangers import belonging
from fontgen.samples.pictures.separate import EDGE, grown

PROBES = 48  # cuts that tell lines from columns
SAY = 0.4  # of our reader's doubt counts against a label, beside the log of the recognizer's chance
LOOSE = 0.9  # characters: the length of line up to which a blob is small
LIKELY = 1e-3  # the chance from which a label is worth asking our reader about


@dataclass(frozen=True, eq=False)
class Occurrence:
    character: str
    line: int
    spot: int
    """Its place among the page's lines, and in its own."""
    chance: float
    """That the label is right, by the recognizer and our reader together."""
    passes_for: str
    """What the recognizer may take it for alone: more than its label, if that was typed."""
    doubt: float
    """Our reader's."""
    tangle: float
    """The cost of the cuts on both sides: 0 between clear gaps."""
    shared: bool
    """Whether it touched other ink."""
    jut: float
    """Pixels by which small loose ink makes it taller, across the line."""
    cut_off: bool
    """Whether it reaches the edge of the photo."""
    tint: float
    """From 0, for black or blue ink, to 1, for pure red or green."""
    box: Array
    """(2, 2) its corners on the levelled page."""
    ink: Ink
    """Upright rough strokes."""
    ink_map: Array
    """Upright."""


def occurrences_on(level: Level, lines: Sequence[Line]) -> tuple[list[Occurrence], bool]:
    """Returns them in reading order, and whether the lines are really columns."""
    page = PageInk(level.ink_map)
    pieces = page.pieces(lines, [borders_of(line) for line in lines])
    cuts = [list(ways_to_cut(line, own)) for line, own in zip(lines, pieces, strict=True)]
    turns = _turns(lines, cuts)
    found = []
    for number, (line, own, ways) in enumerate(zip(lines, pieces, cuts, strict=True)):
        ways = read_cuts(ways, [_asked(line.spots[cut.spot]) for cut in ways], turns)
        for cut in cheapest_series(line, own, ways):
            character, chance, doubt = _label(spot := line.spots[cut.spot], cut)
            kept = list(_without_strangers(character, own[cut.start : cut.end], turns))
            ink_map, place = page.ink_of(kept)
            if not (mask := ink_map >= EDGE).any():
                continue
            ink = Ink.of(stroke for piece in kept for stroke in piece.strokes)
            found.append(
                Occurrence(
                    character,
                    number,
                    cut.spot,
                    chance,
                    _asked(spot) if spot.typed else character,
                    doubt,
                    tangle=cut.cost,
                    shared=page.is_shared(kept),
                    jut=_jut(kept, line),
                    cut_off=not level.seen[place][grown(mask, 3)].all(),
                    tint=float(np.median(level.tints[place][mask])) / 255,
                    box=ink.box,
                    ink=upright(ink, turns),
                    ink_map=np.rot90(_unsloped(ink_map, line.slope), -turns),
                )
            )
    return found, bool(turns)


def _turns(lines: Sequence[Line], cuts: Sequence[Sequence[Cut]]) -> int:
    """1 if the characters lie on their left side, as those of columns do, and else 0."""
    labelled = [
        (c, line.spots[c.spot].label) for line, own in zip(lines, cuts, strict=True) for c in own
    ]
    hanzi = [pair for pair in labelled if is_hanzi(pair[1])]
    probes = hanzi[:: len(hanzi) // PROBES + 1]
    inks, labels = [cut for cut, _ in probes], [label for _, label in probes]
    return min((0, 1), key=lambda turns: sum(map(least_doubt, read_cuts(inks, labels, turns))))


def _asked(spot: Spot) -> str:
    return "".join(character for character, chance in spot.chances.items() if chance > LIKELY)


def _label(spot: Spot, cut: Cut) -> tuple[str, float, float]:
    """The likeliest character, its chance, and our reader's doubt of it."""
    known = cut.reading.doubts if cut.reading else {}
    doubts = {c: known.get(c, known.get(spot.label, 0)) for c in _asked(spot)}
    both = Spot.of(spot.x, {c: spot.chances[c] * exp(-SAY * doubts[c]) for c in doubts})
    return both.label, both.chances[both.label], doubts[both.label]


def _without_strangers(character: str, pieces: Sequence[Piece], turns: int) -> Iterator[Piece]:
    blobs = defaultdict(list)
    for piece in pieces:
        blobs[piece.blob].append(piece)
    inks = [upright(Ink.of(s for p in own for s in p.strokes), turns) for own in blobs.values()]
    for own, belongs in zip(blobs.values(), belonging(character, inks), strict=True):
        yield from own if belongs else ()


def _jut(pieces: Sequence[Piece], line: Line) -> float:
    heights = [np.concatenate(piece.strokes)[:, 1] for piece in pieces]
    body = [
        y
        for y, p in zip(heights, pieces, strict=True)
        if p.length > LOOSE * line.size or not p.whole
    ]
    return float(np.ptp(np.concatenate(heights)) - np.ptp(np.concatenate(body or heights)))


def _unsloped(ink_map: Array, slope: float) -> Array:
    """Turns ink back by the slope of its line, which perspective makes differ down a page."""
    roomy = np.pad(ink_map, round(abs(slope) * max(ink_map.shape) / 2) + 1)
    size = roomy.shape[::-1]
    turn = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), np.degrees(np.arctan(slope)), 1)
    return cv2.warpAffine(roomy, turn, size, flags=cv2.INTER_CUBIC)
