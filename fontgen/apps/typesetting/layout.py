"""Where each glyph stands on the paper. Millimetres, with y down, as complex numbers x + iy."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

import numpy as np
import uharfbuzz as hb

from fontgen.apps.typesetting.breaks import PAIRED, lines
from fontgen.characters.marks.spacing import is_proportional
from fontgen.core.errors import InputError
from fontgen.core.ink import BASELINE, Array
from fontgen.core.paper import Paper
from fontgen.fonts.metrics import EM

LEADING = 1.5  # ems from one line or column to the next
MOST_PAGES = 2000
CENTRE = complex(0.5, 0.5 - BASELINE)  # of the em square, in ems from a glyph's origin
APOSTROPHE = re.compile("(?<=[A-Za-z])’(?=[A-Za-z])")  # would be a whole em wide in "don’t"
# The most that a hand strays, short of looking careless:
SWELL = 0.035  # as a share of a character's size,
TILT = 0.02  # in radians,
WANDER = 0.05  # and in ems off the line,
WANDER_LENGTH = 4.0  # over this many ems along it


@dataclass(frozen=True)
class Setting:
    paper: Paper
    size: float
    """Of the em."""
    margin: float
    vertical: bool = False
    drift: bool = True

    @property
    def room(self) -> tuple[float, float]:
        """Ems within the margins: along a line, and across the lines."""
        width, height = ((side - 2 * self.margin) / self.size for side in self.paper.size)
        return (height, width) if self.vertical else (width, height)


@dataclass(frozen=True, eq=False)
class Line:
    """A glyph for each character. Its point z, in ems with y down, is at origin + axis * z."""

    text: str
    glyphs: Array
    origins: Array
    axes: Array


Page = list[Line]


def shaped_as(text: str) -> str:
    """The characters that are asked of the font, one for each of the text's."""
    return APOSTROPHE.sub("'", text).replace("\t", " ")


def lay_out(text: str, font: hb.Font, setting: Setting) -> list[Page]:
    """The pages of a clean text, all of whose characters the font has."""
    if not all(ems >= 1 for ems in setting.room):
        raise InputError(
            f"write: a margin of {setting.margin:g} mm leaves no room for characters "
            f"of {setting.size:g} mm on {setting.paper.title()} paper"
        )
    rows = int((setting.room[1] - 1) / LEADING + 1e-6) + 1
    chance = np.random.default_rng(0)
    pages: list[Page] = []
    for part in text.split("\f"):
        for row, line in enumerate(_lines(part.removeprefix("\n" * bool(pages)), font, setting)):
            if row % rows == 0:
                pages.append([])
            if len(pages) > MOST_PAGES:
                raise InputError(
                    f"write: the text fills more than {MOST_PAGES:,} pages; "
                    "give a smaller --size, or write it in parts"
                )
            if line.text.strip():
                line = _drifted(line, setting.vertical, chance) if setting.drift else line
                pages[-1].append(_on_paper(line, row % rows, setting))
    return pages


def _lines(text: str, font: hb.Font, setting: Setting) -> Iterator[Line]:
    """Breaks a text into lines, each in ems with the middle of its start at 0."""
    way = 1j if setting.vertical else 1
    for paragraph in text.rstrip("\n").split("\n"):
        plain = shaped_as(paragraph)
        glyphs, widths, origins, axes = _shape(plain, font, setting.vertical)
        spaced = APOSTROPHE.sub("'", paragraph)
        for first, starts in lines(spaced, widths.tolist(), setting.room[0]):
            own = slice(first, first + len(starts))
            placed = origins[own] + np.array(starts) * way
            yield Line(paragraph[own], glyphs[own], placed, axes[own])


def _shape(text: str, font: hb.Font, vertical: bool) -> tuple[Array, Array, Array, Array]:
    """Each character's glyph, advance, origin from the middle of the line, and axis."""
    shaped: list[tuple[int, float, complex, complex]] = []
    for upright, run in groupby(text, lambda c: vertical and not is_proportional(c)):
        buffer = hb.Buffer()
        buffer.add_str("".join(run))
        buffer.direction, buffer.script = "ttb" if upright else "ltr", "Hani"
        hb.shape(font, buffer, {"calt": True})  # in columns, it is off unless asked for
        axis = 1j if vertical and not upright else 1
        for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            origin = complex(at.x_offset, -at.y_offset) / EM - (0 if upright else CENTRE.imag * 1j)
            advance = (at.x_advance - at.y_advance) / EM
            shaped.append((glyph.codepoint, advance, origin * axis, axis))
    glyphs, widths, origins, axes = np.array(shaped, complex).reshape(len(text), 4).T
    return glyphs.real.astype(int), widths.real, origins, axes


def _drifted(line: Line, vertical: bool, chance: np.random.Generator) -> Line:
    """The line wanders slowly, and each hanzi swells and tilts a little about its centre."""
    along = line.origins.imag if vertical else line.origins.real
    knots = np.arange(0, along[-1] + WANDER_LENGTH + 1, WANDER_LENGTH)
    astray = np.interp(along, knots, chance.uniform(-WANDER, WANDER, len(knots)))
    for pair in re.finditer(f"[{PAIRED}]+", line.text):  # a dash has no step in its middle
        astray[pair.start() : pair.end()] = astray[pair.start()]
    free = np.array([not (is_proportional(c) or c in PAIRED) for c in line.text])
    swell, tilt = chance.uniform(-1, 1, (2, len(free))) * free
    axes = line.axes * (1 + SWELL * swell) * np.exp(1j * TILT * tilt)
    origins = line.origins + (line.axes - axes) * CENTRE + astray * (1 if vertical else 1j)
    return Line(line.text, line.glyphs, origins, axes)


def _on_paper(line: Line, row: int, setting: Setting) -> Line:
    inset = setting.margin + (0.5 + row * LEADING) * setting.size
    start = complex(setting.margin, inset)
    if setting.vertical:
        start = complex(setting.paper.size[0] - inset, setting.margin)
    origins, axes = start + line.origins * setting.size, line.axes * setting.size
    return Line(line.text, line.glyphs, origins, axes)
