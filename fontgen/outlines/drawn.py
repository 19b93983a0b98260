"""Each glyph's outline and centre line, kept so that the next build draws only new strokes."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fontgen.core import digests
from fontgen.core.archives import RoundedInk, pack, unpack_rounded
from fontgen.core.cache import Cache, Storage
from fontgen.core.choices import Weight
from fontgen.core.ink import Array, Ink
from fontgen.core.outline import Outline, pack_outlines, unpack_outlines
from fontgen.core.parallel import parallel_map
from fontgen.core.pen import Pen, PenStyle
from fontgen.outlines.curves import cubics
from fontgen.outlines.glyph import outline_of_line
from fontgen.outlines.pen_line import pen_line


class Drawn(NamedTuple):
    outline: Outline
    curves: RoundedInk
    """As `CentreLines` holds them. Only Regular has any."""


def draw_all(
    inks: Sequence[RoundedInk],
    pen: Pen,
    style: PenStyle,
    weight: Weight,
    folder: Path | None,
    cores: int,
) -> list[Drawn]:
    def made_by() -> str:
        return digests.of_text(digests.of_stage("outlines"), pen, style)

    draw = partial(_draw, pen, style, weight)
    work = partial(parallel_map, draw, cores=cores, label="绘制轮廓 Drawing outlines")
    with Cache(folder, Storage(f"outlines-{weight}.npz", _pack, _unpack, made_by)) as cache:
        return cache.results([*map(digests.of_value, inks)], inks, work)


def _draw(pen: Pen, style: PenStyle, weight: Weight, rounded: RoundedInk) -> Drawn:
    line = pen_line(rounded.ink, pen, style, weight)
    curves = cubics(line) if weight is Weight.REGULAR else Ink.of([])
    return Drawn(outline_of_line(line), RoundedInk.of(curves))


def _pack(drawn: Sequence[Drawn]) -> dict[str, Array]:
    return pack_outlines([one.outline for one in drawn]) | pack([one.curves for one in drawn])


def _unpack(arrays: Mapping[str, Array]) -> list[Drawn]:
    return [*map(Drawn, unpack_outlines(arrays), unpack_rounded(arrays), strict=True)]
