"""The order in which a character's components are written."""

from collections.abc import Sequence

from fontgen.core.ink import Array

OVERLAP = 0.6  # of the smaller side: components that overlap more on both axes enclose each other
SMALL = 0.1  # ems added to that side, so that a line has some


def writing_order(boxes: Array, late: Sequence[bool]) -> list[int]:
    """Left before right and top before bottom, cutting where the gap is plainest.

    `boxes` is (components, 2, 2). One that encloses others comes first, unless it is `late`.
    """

    def ordered(group: list[int]) -> list[int]:
        if len(group) < 2:
            return group
        cuts = []
        for axis in range(2):
            along = sorted(group, key=lambda k: boxes[k, :, axis].sum())
            for cut in range(1, len(group)):
                a, b = boxes[along[:cut], :, axis], boxes[along[cut:], :, axis]
                overlap = (a.max() - b.min()) / (min(a.max() - a.min(), b.max() - b.min()) + SMALL)
                cuts.append((overlap, along[:cut], along[cut:]))
        overlap, before, after = min(cuts)
        if overlap > OVERLAP:
            outer = max(group, key=lambda k: (boxes[k, 1] - boxes[k, 0] + SMALL).prod())
            before, after = [outer], [k for k in group if k != outer]
            if late[outer]:
                before, after = after, before
        return ordered(before) + ordered(after)

    return ordered(list(range(len(boxes))))
