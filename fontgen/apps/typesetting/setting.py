"""The paper and the pen of a page, and where its lines run.

A page is laid out in ems, as complex numbers: the real part along a line from its start, and the
imaginary part across the lines. On paper, they are millimetres, x + iy with y down.
"""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from fontgen.core.choices import Advances, Weight
from fontgen.core.ink import Array

LEADING = 1.5  # ems from one line or column to the next, unless a pitch is given
LIFT = 0.04  # ems by which writing stands above a rule
SLACK = 1e-6  # so that rounding costs no line and no square

Colour = tuple[int, int, int]
BLACK = (24, 24, 24)  # in photos, black ink has a tenth of the brightness of its paper


class Ruling(StrEnum):
    PLAIN = "plain"
    RULED = "ruled"
    SQUARED = "squared"


RULE_COLOURS = {Ruling.RULED: (150, 170, 195), Ruling.SQUARED: (110, 175, 135)}
RULE_WIDTH = 0.18  # millimetres


@dataclass(frozen=True)
class Picture:
    """The user's own paper, as an RGB JPEG."""

    jpeg: bytes
    pixels: tuple[int, int]


@dataclass(frozen=True)
class Setting:
    """Lengths are millimetres."""

    sheet: tuple[float, float]
    size: float
    """Of the em, which on squared paper is the square."""
    pitch: float
    margins: tuple[float, float, float, float]
    """Top, right, bottom and left."""
    ruling: Ruling = Ruling.PLAIN
    picture: Picture | None = None
    """It takes the place of printed rules or squares."""
    vertical: bool = False
    spacing: Advances = Advances.NATURAL
    drift: bool = True
    """Whether characters are written afresh, and stray from their places."""
    weight: Weight = Weight.REGULAR
    ink: Colour = BLACK
    transparent: bool = False
    seed: int = 0

    @property
    def leading(self) -> float:
        return self.pitch / self.size

    @property
    def room(self) -> tuple[float, float]:
        """Ems within the margins: along a line, and across the lines."""
        top, right, bottom, left = self.margins
        width, height = self.sheet[0] - left - right, self.sheet[1] - top - bottom
        along, across = (height, width) if self.vertical else (width, height)
        return along / self.size, across / self.size

    @property
    def measure(self) -> float:
        """The ems in a line."""
        return int(self.room[0] + SLACK) if self.ruling is Ruling.SQUARED else self.room[0]

    @property
    def rows(self) -> int:
        first = self.leading if self.ruling is Ruling.RULED else 1
        return int((self.room[1] - first) // (self.leading - SLACK)) + 1

    def middle(self, row: int) -> float:
        """Ems across the page to the middle of a row's characters."""
        if self.ruling is not Ruling.RULED:
            return row * self.leading + 0.5
        above = self.leading / 2 if self.vertical else min(0.5 + LIFT, self.leading / 2)
        return (row + 1) * self.leading - above

    def edge(self, row: int) -> float:
        """The same to where a rule parts a row from the one before."""
        return row * self.leading - (self.leading - 1) / 2 * (self.ruling is not Ruling.RULED)

    @property
    def along(self) -> complex:
        """One em along a line, on paper."""
        return self.size * (1j if self.vertical else 1)

    def on_paper(self, z: Array) -> Array:
        top, right, _, left = self.margins
        return complex(self.sheet[0] - right if self.vertical else left, top) + self.along * z

    @property
    def rules(self) -> Array:
        """(n, 2) the ends of the printed lines, on paper."""
        line, rows = np.array([0, self.measure]), range(self.rows)
        if self.picture or self.ruling is Ruling.PLAIN:
            return np.empty((0, 2), complex)
        if self.ruling is Ruling.RULED:
            return self.on_paper(np.array([line + 1j * self.edge(k) for k in [*rows, self.rows]]))
        square = np.array([-0.5j, 0.5j])
        sides = [line + side for side in square] + [square + k for k in range(int(line[1]) + 1)]
        frame = [[end, end + 1j * (self.middle(self.rows - 1) + 0.5)] for end in line]
        return self.on_paper(
            np.vstack([*(np.add(sides, 1j * self.middle(k)) for k in rows), frame])
        )
