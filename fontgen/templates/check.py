"""How well a template and its skeleton agree, in both directions."""

from dataclasses import dataclass

from scipy.spatial import KDTree

from fontgen.ink import Ink
from fontgen.templates.skeleton import Skeleton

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
    points = template.resampled(FINE).xy
    pairs = ((points, skeleton.pixels[skeleton.body]), (skeleton.pixels, points))
    near = (KDTree(a, balanced_tree=False).query(b, distance_upper_bound=NEAR)[0] for a, b in pairs)
    return Agreement(*(float((distances <= NEAR).mean()) for distances in near))
