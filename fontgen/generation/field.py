"""The network's layout without its wobble."""

from fontgen.ink import Ink
from fontgen.registration.tps import Spline

STIFFNESS = 2e-5  # soft enough to move each radical by itself
OWN_SHARE = 0.5  # of what the spline leaves unexplained: the shapes of single strokes


def steadied(layout: Ink, template: Ink) -> Ink:
    """`layout`, drawn toward the smooth warp of `template` that is nearest to it."""
    smooth = Spline(template.placed().xy).toward(layout.xy, STIFFNESS)
    return layout.moved_to(smooth + OWN_SHARE * (layout.xy - smooth))
