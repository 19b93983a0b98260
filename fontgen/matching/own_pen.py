"""The writer's own pen, where pictures show it."""

from collections.abc import Mapping

import numpy as np

from fontgen.core.ink import Ink
from fontgen.core.pen import THINNING, Pen
from fontgen.core.pen_widths import crowding, weight

LEAST_THINNING = 0.22  # a dense character has no more room in a font, as it would on paper
EVIDENCE = 0.2  # in crowded samples: how much it takes to show that the pen thins in them


def own_pen(written: Mapping[str, Ink], pens: Mapping[str, float]) -> Pen | None:
    """Finds the pen that best explains `pens`, in ems, unless pictures are the lesser part.

    A real nib is as wide in 鼻 as in 一, and a font's designer thins it.
    """
    if 2 * len(pens) <= len(written):
        return None
    crowded, widths = np.log([(crowding(written[c]), pen) for c, pen in pens.items()]).T
    apart = crowded - crowded.mean()
    thinning = float(
        np.clip(-(apart @ widths) / (apart @ apart + EVIDENCE), LEAST_THINNING, THINNING)
    )
    usual = np.median([pen / weight(written[c], thinning) for c, pen in pens.items()])
    return Pen(float(usual), thinning)
