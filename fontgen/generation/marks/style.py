"""What a writer's hanzi and letters say of how they would write any other mark."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from fontgen.characters.marks.drawings import drawings
from fontgen.core.ink import Array, Ink
from fontgen.core.pen import Pen
from fontgen.core.pen_widths import weight
from fontgen.core.plane import as_complex
from fontgen.matching.hand import Hand, Pair

KNOTS = 12  # along a gesture
FLICK = 1.3  # points of a sample: how far the pen is followed beyond a stroke's end
SHORTEST = 0.3  # character sizes: a shorter stroke says little of its direction
STRAIGHT = (0.96, 0.85)  # chord over length, of a guide's stroke and of the written one
SQUARE = 0.2  # radians within which a guide's stroke counts as level or upright
ITALIC = 0.07  # x for each unit of height: letters lean this much more than the hanzi's stems
LEAN = (-0.15, 0.35)  # the limits of that,
RISE = (-0.08, 0.25)  # and of y for each unit of width
STEEP = 0.7  # x for each unit of height, within which a letter's line counts toward its lean
ROUNDS = 4  # of measuring that about the lean found so far: a bowl would pull it to upright
HALF_TRUST = 4  # written letters at which they and the hanzi count the same
BREADTH = (0.8, 1.25)  # the limits of a letter's width over its design's
DESIGNED_FOR = 0.84  # ems: the usual height of the hanzi that the designs suit
SIZE = (0.78, 1.04)  # the limits of the scale: smaller letters clot, and larger leave the line
THINNED = 0.6  # the power of the hanzi's thinning that marks take: sparse ink looks paler
STEADY = 0.07  # radians: the scatter in the direction of a middling writer's strokes
LIVELY = (0.6, 1.3)  # the limits of a writer's scatter over that


@dataclass(frozen=True)
class Gesture:
    """How the writer really drew one stroke that is straight in its guide."""

    meant: float
    heading: float
    """Radians clockwise from the right: the guide's direction, and the written one."""
    bow: Array
    """(KNOTS,) the distance from the chord, in chords."""
    widths: Array
    """(KNOTS,) in pens, or UNMEASURED."""
    flicks: tuple[complex, complex] = (0, 0)
    """Where the pen came from and went to, from each end, in character sizes; 0 if it lifted."""

    @property
    def tremor(self) -> Array:
        """(KNOTS,) what is left of the bow beside an even arc, in chords."""
        arc = np.sin(np.linspace(0, np.pi, len(self.bow)))
        return self.bow - arc * (arc @ self.bow) / (arc @ arc)


@dataclass(frozen=True)
class Style:
    lean: float
    """Of letters, in x for each unit of height."""
    rise: float
    """Of level strokes, in height for each unit of x."""
    breadth: float
    """The width of letters over that of their designs."""
    size: float
    """Of marks, over that of their designs."""
    weight: float
    """The share of the pen at which marks look as dark as the hanzi."""
    liveliness: float
    """1 for a middling writer, and more for one whose strokes scatter more."""
    gestures: tuple[Gesture, ...]

    @classmethod
    def learn(cls, hand: Hand, letters: Mapping[str, Ink]) -> Style:
        """Measures a style. `letters` are the written marks, at the size of their designs."""
        gestures = tuple(g for pair in hand.guided.values() for g in _gestures(pair))
        level, upright = (
            np.array([g.heading - way for g in gestures if abs(g.meant - way) < SQUARE] or [0.0])
            for way in (0, np.pi / 2)
        )
        scatter = np.concatenate([abs(turns - np.median(turns)) for turns in (level, upright)])
        own = [(ink, drawings()[c]) for c, ink in letters.items() if c.isascii() and c.isalnum()]
        leans = (_lean(ink) - _lean(design) for ink, design in own)
        lean = float(np.clip(_blend(np.tan(np.median(upright)) + ITALIC, leans), *LEAN))
        breadths = (_width(ink, lean) / _width(d, 0) for ink, d in own if _width(d, 0) > 0.2)
        hanzi = [hand.written[c] for c in hand.guided]
        height = np.median([np.ptp(ink.xy[:, 1]) for ink in hanzi])
        thinning = (hand.pen or Pen()).thinning
        return cls(
            lean=lean,
            rise=float(np.clip(-np.tan(np.median(level)), *RISE)),
            breadth=float(np.clip(_blend(1, breadths), *BREADTH)),
            size=float(np.clip(height / DESIGNED_FOR, *SIZE)),
            weight=float(np.mean([weight(ink, thinning) for ink in hanzi]) ** THINNED),
            liveliness=float(np.clip(np.median(scatter) / STEADY, *LIVELY)),
            gestures=gestures,
        )


def _blend(prior: float, found: Iterable[float]) -> float:
    values = list(found)
    trust = len(values) / (len(values) + HALF_TRUST)
    return float(prior + trust * (np.median(values or [prior]) - prior))


def _lean(ink: Ink) -> float:
    """The mean lean of the steep parts of its lines."""
    dx, dy = (ink.xy - ink.xy[ink.neighbours(-1)]).T
    lean = 0.0
    for _ in range(ROUNDS):
        steep = abs(dx + lean * dy) < STEEP * abs(dy)
        lean = float(-(dx * np.sign(dy))[steep].sum() / (abs(dy[steep]).sum() + 1e-9))
    return lean


def _width(ink: Ink, lean: float) -> float:
    return float(np.ptp(ink.xy @ (1, lean)))


def _gestures(pair: Pair) -> Iterator[Gesture]:
    sample, template = pair.match.sample, pair.template
    ends = pair.match.places[np.column_stack([template.offsets[:-1], template.offsets[1:] - 1])]
    for stroke, (first, last) in zip(template.placed().strokes, ends, strict=True):
        if not first < last or sample.owners[int(first)] != sample.owners[int(last)]:
            continue
        places, indices = np.linspace(first, last, KNOTS), np.arange(len(sample.points))
        x, y, widths = (np.interp(places, indices, column) for column in sample.points.T)
        printed, z = as_complex(stroke[:, :2]), x + 1j * y
        chords = np.array([line[-1] - line[0] for line in (printed, z)])
        lengths = np.array([abs(np.diff(line)).sum() for line in (printed, z)])
        if (abs(chords) > np.maximum(SHORTEST, STRAIGHT * lengths)).all():
            bow = ((z - z[0]) / chords[1]).imag
            line = sample.offsets[sample.owners[int(first)] + np.arange(2)] - (0, 1)
            beyond = (np.array([first - FLICK, last + FLICK])).clip(*line)
            before, after = np.interp(beyond, indices, as_complex(sample.xy)) - z[[0, -1]]
            meant, heading = np.angle(chords)
            yield Gesture(meant, heading, bow, widths, (before, after))
