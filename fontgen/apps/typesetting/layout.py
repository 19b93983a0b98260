"""A document as pages: paragraphs and tables in rows, and each row where a hand would put it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby, pairwise, zip_longest

import numpy as np

from fontgen.apps.typesetting.breaks import PAIRED
from fontgen.apps.typesetting.documents.document import Block, PageBreak, Paragraph, Style, Table
from fontgen.apps.typesetting.paragraphs import Compositor, Line
from fontgen.apps.typesetting.setting import Ruling, Setting
from fontgen.characters.marks.spacing import is_proportional
from fontgen.core.errors import InputError

MOST_PAGES = 2000
PADDING = 0.25  # ems on each side of a cell's text
LINES = {Style.UNDERLINE: 0.56, Style.STRUCK: 0.0}  # ems below the middle of the characters
# How a hand strays, short of looking careless. Each is a deviation.
TILT = 0.018  # radians, of a character
WANDER_SHARE, MOST_WANDER = 0.6, 0.04  # of the writer's own, and in ems, off the line
WANDER_LENGTH = 4.0  # ems along the line, over which that changes
BOUNCE = 0.6  # of that, from one character to the next
SLOPE = {Ruling.PLAIN: 0.004, Ruling.RULED: 0.0015, Ruling.SQUARED: 0.0}  # of a whole line
RAGGED = 0.06  # ems, of where a line starts


@dataclass(frozen=True)
class Row:
    lines: Sequence[Line] = ()
    borders: tuple[float, ...] = ()
    """Where a table's lines cross it."""
    opens: bool = False
    """Whether a row of that table starts with it."""


@dataclass
class Page:
    """In ems, as `Setting` describes."""

    lines: list[Line] = field(default_factory=list)
    ruled: list[tuple[complex, complex]] = field(default_factory=list)
    """The ends of the lines that are drawn by hand: underlines, and those of tables."""


def lay_out(blocks: Sequence[Block], compositor: Compositor) -> list[Page]:
    setting, pages = compositor.setting, list[list[Row]]([[]])
    for block in blocks:
        if isinstance(block, PageBreak):
            pages += [[]] * bool(pages[-1])
            continue
        for together in _rows(block, compositor):
            if len(pages[-1]) + len(together) > setting.rows >= len(together):
                pages.append([])
            for row in together:
                pages += [[]] * (len(pages[-1]) == setting.rows)
                pages[-1].append(row)
            if len(pages) > MOST_PAGES:
                raise InputError(
                    f"write: the text fills more than {MOST_PAGES:,} pages; give a smaller "
                    "--size, or write it in parts",
                    f"超过 {MOST_PAGES:,} 页，请减小字号或分几次写",
                )
    while len(pages) > 1 and not any(row.borders or row.lines for row in pages[-1]):
        pages.pop()
    return [_page(rows, compositor) for rows in pages]


def _rows(block: Paragraph | Table, compositor: Compositor) -> Iterator[list[Row]]:
    """The rows of a block, in groups that should stay on one page."""
    setting = compositor.setting
    if isinstance(block, Paragraph):
        for lines in compositor.rows(block, 0, setting.measure):
            yield [Row([line for line in lines if line.text])]
        return
    squared = setting.ruling is Ruling.SQUARED
    edges, padding = _column_edges(block.widths, setting), 0 if squared else PADDING
    for cells in block.rows:
        own = [edges[k] for k in accumulate((cell.span for cell in cells), initial=0)]
        columns = [
            [row for p in cell.paragraphs for row in compositor.rows(p, a + padding, b - padding)]
            for cell, (a, b) in zip(cells, pairwise(own), strict=True)
        ]
        borders = tuple(own) * block.ruled
        rows = list(zip_longest(*columns, fillvalue=())) or [()]
        yield [
            Row([line for cell in row for line in cell if line.text], borders, opens=not k)
            for k, row in enumerate(rows)
        ]


def _column_edges(widths: Sequence[float], setting: Setting) -> list[float]:
    """A table takes the whole measure, and each of its columns has room for a character."""
    squared = setting.ruling is Ruling.SQUARED
    least = 1 if squared else 1 + 2 * PADDING
    if (spare := setting.measure - least * len(widths)) < 0:
        raise InputError(
            f"write: a table of {len(widths)} columns is too wide; give a smaller --size",
            "表格的列太多，请减小字号",
        )
    shares = np.cumsum([0, *widths]) / (sum(widths) or 1)
    edges = least * np.arange(len(shares)) + spare * shares
    return (np.floor(edges + 0.5) if squared else edges).tolist()


def _page(rows: Sequence[Row], compositor: Compositor) -> Page:
    page, setting = Page(), compositor.setting
    for number, row in enumerate(rows):
        for line in row.lines:
            line = _drifted(line, compositor) if setting.drift else line
            page.lines.append(replace(line, middles=line.middles + 1j * setting.middle(number)))
            page.ruled += _underlines(page.lines[-1])
    page.ruled += _table_lines(rows, setting)
    return page


def _drifted(line: Line, compositor: Compositor) -> Line:
    """The line slopes and wanders, and each character bounces and tilts about its middle."""
    chance, ruling, along = compositor.chance, compositor.setting.ruling, line.middles.real
    wander = min(WANDER_SHARE * compositor.rhythm.wander, MOST_WANDER)
    knots = np.arange(along.min(), along.max() + WANDER_LENGTH + 1, WANDER_LENGTH)
    astray = np.interp(along, knots, chance.normal(0, wander, len(knots)))
    astray += chance.normal(0, SLOPE[ruling]) * (along - along.mean())
    free = np.array([0 if c in PAIRED else 0.3 if is_proportional(c) else 1 for c in line.text])
    bounce, tilt = chance.normal(size=(2, len(free))).clip(-2, 2) * free
    for pair in re.finditer(f"[{PAIRED}]+", line.text):  # a dash has no step in its middle
        astray[pair.start() : pair.end()] = astray[pair.start()]
    line = line.moved(chance.normal(0, RAGGED) * (ruling is not Ruling.SQUARED))
    middles = line.middles + 1j * (astray + BOUNCE * wander * bounce)
    return replace(line, middles=middles, axes=line.axes * np.exp(1j * TILT * tilt))


def _underlines(line: Line) -> Iterator[tuple[complex, complex]]:
    for style, below in LINES.items():
        changes = np.flatnonzero(np.diff(line.styles & style, prepend=0, append=0))
        for first, end in changes.reshape(-1, 2):
            own = line.part(first, end)
            across = 1j * np.median(own.middles.imag + below * abs(own.axes))
            yield own.starts[0] + across, own.starts[-1] + own.advances[-1] + across


def _table_lines(rows: Sequence[Row], setting: Setting) -> Iterator[tuple[complex, complex]]:
    """Each upright line is one stroke, for as many rows as have it."""
    for number, (above, row) in enumerate(pairwise([Row(), *rows, Row()])):
        ends = row.borders + above.borders
        if ends and (row.opens or not (row.borders and above.borders)):
            yield min(ends) + 1j * setting.edge(number), max(ends) + 1j * setting.edge(number)
    for border in sorted({border for row in rows for border in row.borders}):
        crossed = [border in row.borders for row in rows]
        for is_crossed, numbers in groupby(range(len(rows)), crossed.__getitem__):
            if is_crossed:
                own = list(numbers)
                yield border + 1j * setting.edge(own[0]), border + 1j * setting.edge(own[-1] + 1)
