"""The pen that a font is drawn with."""

from enum import StrEnum
from typing import NamedTuple

DEFAULT_PEN = 0.048  # ems across a stroke of a simple character; an average one has about 0.042
THINNING = 0.45  # takes the pen to 0.73 in a character that is twice as crowded as has room
FINEST_PEN, WIDEST_PEN = 0.01, 0.15  # ems: from a hairline to a marker that fills every counter
LIGHT = 0.62  # of Regular's width


class PenStyle(StrEnum):
    GEL = "gel"
    BALLPOINT = "ballpoint"
    FOUNTAIN = "fountain"
    BRUSH = "brush"


class Pen(NamedTuple):
    width: float = DEFAULT_PEN
    thinning: float = THINNING
    """The power of a character's crowding with which the width falls."""


class Nib(NamedTuple):
    """How a kind of pen varies its line. Widths are shares of the usual one, and lengths ems."""

    breadth: float
    """Its usual width, over a gel pen's."""
    landing: float
    """Extra width where it lands,"""
    landing_length: float
    """and the length over which that fades."""
    point: float
    """The width that is lacking at its very first touch."""
    pull: float
    """Extra width of a downstroke. An upstroke, which is mostly a join, loses twice that."""
    press: float
    """Extra width toward the end of a stroke down to the right (捺, 点)."""
    pooling: float
    """Extra width in a sharp turn, where the pen lingers."""
    stop_lift: float
    """The width that is lost at the end of a stroke to the right or down (横, 竖),"""
    sweep_lift: float
    """and of one that leaves to the left or up (撇, 提, hooks),"""
    lift_length: float
    """over this length at most."""
    shading: float
    """The most by which its ink is paler in one stroke than in another."""


NIBS = {
    PenStyle.GEL: Nib(1.0, 0.14, 0.12, 0.0, 0.1, 0.0, 0.0, 0.1, 0.5, 0.22, 0.16),
    PenStyle.BALLPOINT: Nib(0.66, 0.0, 0.1, 0.4, 0.08, 0.0, 0.3, 0.3, 0.55, 0.08, 0.36),
    PenStyle.FOUNTAIN: Nib(1.0, 0.3, 0.07, 0.0, 0.34, 0.25, 0.2, -0.2, 0.65, 0.24, 0.32),
    PenStyle.BRUSH: Nib(1.5, 0.65, 0.18, 0.65, 0.3, 1.0, 0.35, -0.3, 0.9, 0.36, 0.1),
}
