"""Pages for a pen plotter: one open path for each stroke, in millimetres, in the order written."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape

import numpy as np

from fontgen.apps.typesetting.layout import Line, Page, Setting
from fontgen.core.ink import Array

NIB = 0.042  # ems: how wide a viewer shows the lines, which is about the font's own stroke
DECIMALS = 2  # of a millimetre, finer than a plotter's step


@dataclass(frozen=True, eq=False)
class _Stencil:
    """A glyph's paths, with their numbers still to be filled in."""

    markup: str
    points: Array
    bases: Array
    """The point from which each is measured; -1, for the paper's corner, where a stroke starts."""

    @classmethod
    def of(cls, strokes: Sequence[Array]) -> "_Stencil":
        markup, bases = "", list[int]()
        for stroke in strokes:
            markup += f'<path d="M%g %gc{" ".join(["%g %g"] * (len(stroke) - 1))}"/>'
            bases += [-1, *(len(bases) + i // 3 * 3 for i in range(len(stroke) - 1))]
        return cls(markup, np.concatenate(strokes), np.array(bases))

    def at(self, origin: complex, axis: complex) -> str:
        # Rounded before the steps are taken, so that errors do not add up along a stroke.
        points = np.append(origin + axis * self.points, 0).view(float).round(DECIMALS).view(complex)
        steps = (points[:-1] - points[self.bases]).view(float)
        return (self.markup % tuple(steps.tolist())).replace(" -", "-")


def as_svgs(
    pages: Sequence[Page], strokes: Mapping[int, Sequence[Array]], setting: Setting
) -> Iterator[bytes]:
    """`strokes` has the cubic curves of each glyph that has ink."""
    stencils = {glyph: _Stencil.of(curves) for glyph, curves in strokes.items()}
    width, height = setting.paper.size
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm" '
        f'viewBox="0 0 {width:g} {height:g}">\n<g fill="none" stroke="#000" '
        f'stroke-width="{NIB * setting.size:.2f}" stroke-linecap="round" stroke-linejoin="round">\n'
    )
    for page in pages:
        body = "".join(character for line in page for character in _characters(line, stencils))
        yield f"{head}{body}</g>\n</svg>\n".encode()


def _characters(line: Line, stencils: Mapping[int, _Stencil]) -> Iterator[str]:
    placed = zip(line.text, line.glyphs.tolist(), line.origins, line.axes, strict=True)
    for character, glyph, origin, axis in placed:
        if glyph in stencils:
            yield f'<g aria-label="{escape(character)}">{stencils[glyph].at(origin, axis)}</g>\n'
