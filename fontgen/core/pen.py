"""The pen that a font is drawn with."""

from typing import NamedTuple

DEFAULT_PEN = 0.048  # ems across a stroke of a simple character; an average one has about 0.042
THINNING = 0.45  # takes the pen to 0.73 in a character that is twice as crowded as has room
FINEST_PEN, WIDEST_PEN = 0.01, 0.15  # ems: from a hairline to a marker that fills every counter


class Pen(NamedTuple):
    width: float = DEFAULT_PEN
    thinning: float = THINNING
    """The power of a character's crowding with which the width falls."""
