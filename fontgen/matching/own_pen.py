"""The writer's own pen, where pictures show it."""

from collections.abc import Mapping

import numpy as np

from fontgen.core.ink import Ink
from fontgen.core.pen import THINNING, Pen
from fontgen.core.pen_widths import crowding, weight

WIDTHS = (0.018, 0.12)  # ems: a finer line vanishes in text, and a wider one fills every counter
VARIES = 1.25  # the most by which one character's pen may differ from the writer's
EVIDENCE = 0.2  # in crowded samples: how much it takes to show that the pen thins in them


def with_own_pen(
    written: Mapping[str, Ink], pens: Mapping[str, float]
) -> tuple[dict[str, Ink], Pen | None]:
    """Finds the pen that best explains `pens`, in ems, and makes the ink's widths relative.

    A real nib is as wide in 鼻 as in 一, and a font's designer thins it. Where pictures are the
    lesser part of the writing, they take the pen of the rest.
    """
    if 2 * len(pens) <= len(written):
        return dict(written), None
    crowded, widths = np.log([(crowding(written[c]), pen) for c, pen in pens.items()]).T
    apart = crowded - crowded.mean()
    thinning = float(np.clip(-(apart @ widths) / (apart @ apart + EVIDENCE), 0, THINNING))
    full = {c: pen / weight(written[c], thinning) for c, pen in pens.items()}
    usual = float(np.median(list(full.values())))
    shares = {c: np.clip(pen / usual, 1 / VARIES, VARIES) for c, pen in full.items()}
    inks = {c: Ink(written[c].points * (1, 1, shares[c]), written[c].offsets) for c in pens}
    return {**written, **inks}, Pen(float(np.clip(usual, *WIDTHS)), thinning)
