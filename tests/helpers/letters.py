"""Ink set as a letter on paper of several kinds, for `camera.py` to photograph."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import cv2
import numpy as np
from camera import SCALE

from fontgen.core.ink import Array, Ink

Colour = tuple[int, int, int]
BLUE, RED = (25, 35, 100), (205, 45, 55)
SIZE, PITCH, MARGIN = 8.5, 12.0, 15.0  # mm: a character, a line or a square, and the page's margin
PEN = 0.45  # mm


def less_like_print(ink: Ink, rng: np.random.Generator) -> Ink:
    """Slants a textbook form, and moves its parts and its strokes about as a hand does."""
    xy = (ink.placed().xy - 0.5) @ np.array([[1, -0.22], [-0.08, 1]])
    xy += 0.06 * np.sin(5 * xy[:, ::-1] + rng.uniform(0, 7, 2))
    return ink.moved_to(xy + rng.normal(0, 0.015, (len(ink), 2))[ink.owners])


@dataclass
class Letter:
    paper: str = "ruled"
    """plain, ruled, dotted, squared or practice, which is 田字格."""
    size: tuple[int, int] = (210, 297)
    """In mm."""
    rng: np.random.Generator = field(default_factory=lambda: np.random.default_rng(0))

    def __post_init__(self) -> None:
        self.page = np.full(
            (round(self.size[1] * SCALE), round(self.size[0] * SCALE), 3), 245, np.uint8
        )
        self.in_squares = self.paper in ("squared", "practice")
        for axis in range(0 if self.paper == "plain" else 1 + self.in_squares):
            across, along = self.size[1 - axis] - MARGIN, (MARGIN, self.size[axis] - MARGIN)
            for k, place in enumerate(np.arange(MARGIN, across, PITCH / 2)):
                if k % 2 == 0 or self.paper == "practice":
                    self._rule(axis, place, along, dashed=k % 2 == 1 or self.paper == "dotted")

    def write(
        self,
        inks: Iterable[Ink],
        line: int,
        gap: float = 0.15,
        colour: Colour = BLUE,
        column: bool = False,
    ) -> None:
        """Writes one line, or one column from the right. The `gap` is in characters."""
        start = MARGIN
        for ink in inks:
            ink = ink.placed(SIZE * self.rng.normal(1, 0.04))
            length = PITCH if self.in_squares else np.ptp(ink.xy[:, int(column)]) + gap * SIZE
            middle = MARGIN + (line + 0.55) * PITCH + self.rng.normal(0, 0.3)
            along, start = start + length / 2, start + length
            centre = (self.size[0] - middle, along) if column else (along, middle)
            self.draw(ink.placed(ink.size, centre), colour)

    def draw(self, ink: Ink, colour: Colour, pen: float = PEN) -> None:
        """The ink is in mm."""
        lines = [np.rint(16 * SCALE * s[:, :2]).astype(np.int32).repeat(2, 0) for s in ink.strokes]
        cv2.polylines(
            self.page, lines, False, colour, max(round(pen * SCALE) - 1, 1), cv2.LINE_AA, 4
        )

    def _rule(self, axis: int, place: float, along: tuple[float, float], dashed: bool) -> None:
        starts = np.arange(*along, 1.1)
        spans: Array = np.column_stack([starts, starts + 0.4]) if dashed else np.array([along])
        lines = np.stack([spans, np.full_like(spans, place)][:: 1 - 2 * axis], -1)
        self.draw(Ink.of(lines), (90, 90, 95), 0.25)
