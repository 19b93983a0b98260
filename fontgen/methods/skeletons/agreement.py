"""How well a template and its skeleton agree, in both directions."""

from dataclasses import dataclass

from fontgen.core.ink import Array, Ink
from fontgen.core.kernels import kernel
from fontgen.methods.skeletons.skeleton import Skeleton

NEAR = 0.02  # ems
SOUND = 0.97  # the share that must be near, each way
FINE = 0.008  # ems between the points at which strokes are measured


@dataclass(frozen=True)
class Agreement:
    skeleton_drawn: float
    """The share of the skeleton, serifs aside, that lies near a stroke."""
    strokes_on_skeleton: float
    """The share of the strokes' length that lies near the skeleton."""

    @property
    def worst(self) -> float:
        return min(self.skeleton_drawn, self.strokes_on_skeleton)

    @property
    def sound(self) -> bool:
        return self.worst >= SOUND


def agreement(template: Ink, skeleton: Skeleton) -> Agreement:
    points, pixels = template.resampled(FINE).xy.copy(), skeleton.pixels.copy()
    return Agreement(_share_near(pixels[skeleton.body], points), _share_near(points, pixels))


@kernel
def _share_near(points: Array, others: Array) -> float:
    """The share of `points` within NEAR of `others`. Each search starts where the last ended."""
    near, last, count = 0, 0, len(others)
    for i in range(len(points)):
        for k in range(count):
            j = last + (k + 1) // 2 if k & 1 else last - k // 2
            j += count if j < 0 else -count if j >= count else 0
            x, y = points[i, 0] - others[j, 0], points[i, 1] - others[j, 1]
            if x * x + y * y <= NEAR * NEAR:
                near, last = near + 1, j
                break
    return near / len(points)
