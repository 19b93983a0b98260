"""The writer's own pen, where pictures show it."""

from collections.abc import Mapping

import numpy as np

from fontgen.core.ink import Ink
from fontgen.core.pen import THINNING, Pen
from fontgen.core.pen_widths import crowding, weight

WIDTHS = (0.018, 0.12)  # ems: a finer line vanishes in text, and a wider one fills every counter
VARIES = 1.25  # the most by which one character's pen may differ from the writer's
EVIDENCE = 0.2  # in crowded samples: how much it takes to show that the pen thins in them


def own_pen(written: Mapping[str, Ink], pens: Mapping[str, float]) -> Pen | None:
    """Finds the pen that best explains `pens`, in ems, unless pictures are the lesser part.

    A real nib is as wide in 鼻 as in 一, and a font's designer thins it.
    """
    if 2 * len(pens) <= len(written):
        return None
    crowded, widths = np.log([(crowding(written[c]), pen) for c, pen in pens.items()]).T
    apart = crowded - crowded.mean()
    thinning = float(np.clip(-(apart @ widths) / (apart @ apart + EVIDENCE), 0, THINNING))
    usual = np.median([pen / weight(written[c], thinning) for c, pen in pens.items()])
    return Pen(float(usual), thinning)


def relative_to(pen: Pen, ink: Ink, width: float) -> Ink:
    """Makes widths multiples of the writer's pen, from multiples of `width`, in ems."""
    share = np.clip(width / weight(ink, pen.thinning) / pen.width, 1 / VARIES, VARIES)
    return Ink(ink.points * (1, 1, share), ink.offsets)


def fit_for_text(pen: Pen) -> Pen:
    return pen._replace(width=float(np.clip(pen.width, *WIDTHS)))
