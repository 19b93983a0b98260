"""A paragraph as lines of glyphs, in ems from the middle of each line's start."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from fontgen.apps.typesetting import squares
from fontgen.apps.typesetting.breaks import BLANKS, PAIRED, lines
from fontgen.apps.typesetting.documents.document import Paragraph, Style
from fontgen.apps.typesetting.repertoire import APOSTROPHE, Repertoire, written_as
from fontgen.apps.typesetting.setting import Ruling, Setting
from fontgen.characters.marks.spacing import SPACES, is_proportional
from fontgen.core.centre_lines import Rhythm
from fontgen.core.choices import Advances
from fontgen.core.ink import Array

SCALES = (0.8, 1.4)  # of a paragraph: finer print is not written finer, and a title takes one row
FULLEST = 0.94  # of the distance between rows, by a title
SCRIPT, SCRIPT_SHIFTS = 0.62, {Style.RAISED: -0.27, Style.LOWERED: 0.27}
AFTER_LABEL = 0.25  # the least room between a list's number and its text
NEAR_INDENT = 4.0  # a larger indent shrinks with the measure, as it is meant to reach across
# Part of what a page shows of a hand's unevenness is in the shapes of its glyphs. The rest:
GAP_SHARE, MOST_GAP = 0.55, 0.075
SIZE_SHARE, MOST_SIZE = 0.55, 0.075


@dataclass(frozen=True, eq=False)
class Line:
    """Each array has a value for each character."""

    text: str
    styles: Array
    glyphs: Array
    starts: Array
    advances: Array
    """The room that each takes along the line."""
    middles: Array
    axes: Array
    """A glyph's point z, from the middle of its em, is at middle + axis * z."""

    def part(self, first: int, last: int) -> Line:
        text, *arrays = (values[first:last] for values in vars(self).values())
        return Line(text, *arrays)

    def moved(self, by: float | Array) -> Line:
        return replace(self, starts=self.starts + by, middles=self.middles + by)

    @property
    def end(self) -> float:
        """Of the last character that has ink."""
        count = len(self.text.rstrip(BLANKS))
        return float((self.starts + self.advances)[:count].max(initial=0))


@dataclass(frozen=True)
class Compositor:
    repertoire: Repertoire
    rhythm: Rhythm
    setting: Setting
    meant_for: float
    """The measure of the document's own lines, or 0."""
    chance: np.random.Generator

    def rows(self, paragraph: Paragraph, start: float, end: float) -> Iterator[list[Line]]:
        """The lines of each row, between two places along it. A label is a line of its own."""
        scale = float(np.clip(paragraph.scale, *SCALES))
        scale = min(scale, max(FULLEST * self.setting.leading, 1))
        left, first, right = self._indents(paragraph, end - start)
        labels, indent = [], first - left
        if paragraph.label:
            label = self._spaced(paragraph.label, bytes(len(paragraph.label)), scale)
            labels = [label.moved(start + first + label.advances.cumsum() - label.advances)]
            indent = max(self._whole(labels[0].end - start + AFTER_LABEL - 0.01, up=True) - left, 0)
        done, measure = 0, end - start - left - right
        for text in paragraph.text.split("\n"):
            whole = self._spaced(text, paragraph.styles[done : done + len(text)], scale)
            if whole.advances.sum() <= measure / 2:  # a signature stays on its line
                indent = min(indent, self._whole(measure - whole.advances.sum()))
            for line in self._broken(whole, measure, min(indent, max(measure - 1, 0))):
                spare = self._whole(paragraph.align * max(measure - line.end, 0))
                yield [*(label.moved(spare) for label in labels), line.moved(start + left + spare)]
                labels = []
            done, indent = done + len(text) + 1, 0

    @property
    def _is_squared(self) -> bool:
        return self.setting.ruling is Ruling.SQUARED

    def _whole(self, ems: float, up: bool = False) -> float:
        """On squared paper, a whole number of squares."""
        return float(np.ceil(ems - 0.3) if up else np.floor(ems + 0.3)) if self._is_squared else ems

    def _indents(self, paragraph: Paragraph, width: float) -> tuple[float, float, float]:
        """Where the later lines start, where the first does, and the room left after them."""
        far = max(self.meant_for, self.setting.measure, NEAR_INDENT + 1)
        shrunk = [0, NEAR_INDENT, max(self.setting.measure, NEAR_INDENT)]
        asked = paragraph.left, paragraph.left + paragraph.first, paragraph.right
        left, first, right = np.interp(asked, [0, NEAR_INDENT, far], shrunk).tolist()
        left, right = min(left, 0.7 * (width - 1)), min(right, 0.3 * (width - 1))
        return self._whole(left, up=True), self._whole(first, up=True), self._whole(right)

    def _broken(self, whole: Line, measure: float, indent: float) -> Iterator[Line]:
        text, hang = APOSTROPHE.sub("'", whole.text), squares.HANG * self._is_squared
        for first, starts in lines(text, whole.advances.tolist(), measure, indent, hang):
            line = whole.part(first, first + len(starts)).moved(np.array(starts))
            advances = np.append(np.diff(starts), line.advances[-1:])  # a tab's is known only now
            hanging = self._is_squared * (line.middles.real > measure + squares.SQUEEZED)
            yield replace(
                line, advances=advances, middles=line.middles - squares.SQUEEZED * hanging
            )

    def _spaced(self, text: str, styles: bytes, scale: float) -> Line:
        """Makes a line in which every character starts at 0."""
        flags, characters = np.frombuffer(styles, np.uint8), written_as(text, self.setting.vertical)
        glyphs = self.repertoire.next_glyphs(characters)
        starts, ends = self.repertoire.sides[glyphs].T
        narrow = np.array([is_proportional(c) for c in characters], bool)
        joined = np.array([c in PAIRED or c in SPACES for c in text], bool)
        swells, gaps = self._unevenness(len(text)) * (~joined * np.where(narrow, [[0.5], [0.2]], 1))
        scales = (1 + swells) * (np.where(joined, 1, squares.FILL) if self._is_squared else scale)
        across = 0 if self.setting.vertical or self._is_squared else (1 - scale) / 2
        drops = np.full(len(text), float(across))
        for style, shift in SCRIPT_SHIFTS.items():
            scripted = flags & style > 0
            scales[scripted] *= SCRIPT
            drops[scripted] += shift * scale
        if self._is_squared:
            advances, middles = squares.in_squares(APOSTROPHE.sub("'", text))
            middles += (0.5 - (starts + ends) / 2) * scales + gaps / 2
        else:
            natural = self.setting.spacing is Advances.NATURAL
            advances = (ends - starts) * (scales if natural else scales / (1 + swells))
            middles = advances / 2 + (0.5 - (starts + ends) / 2) * scales
            kerns = [self.repertoire.kerning.get(a + b, 0) for a, b in pairwise(characters + " ")]
            advances += np.array(kerns) * scales + gaps * natural
        axes = scales * np.where(narrow | (not self.setting.vertical), 1, -1j)
        return Line(text, flags, glyphs, np.zeros(len(text)), advances, middles + 1j * drops, axes)

    def _unevenness(self, count: int) -> Array:
        """(2, count) the share by which each character is larger, and the ems more after it."""
        size = min(SIZE_SHARE * self.rhythm.size_deviation, MOST_SIZE)
        gap = min(GAP_SHARE * self.rhythm.gap_deviation, MOST_GAP)
        draws = self.chance.normal(size=(2, count + 1))
        swells = (0.85 * draws[0, 1:] + 0.5 * draws[0, :-1]).clip(-2, 2)  # a neighbour's carries on
        gaps = np.maximum(gap * draws[1, 1:], -0.6 * self.rhythm.gap)
        return np.array([size * swells, gaps]) * self.setting.drift
