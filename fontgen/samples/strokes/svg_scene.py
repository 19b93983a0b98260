"""The shapes that an SVG shows, in the order in which a browser paints them."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from xml.etree.ElementTree import Element

import numpy as np
from fontTools.misc.transform import Identity, Transform
from tinycss2.color4 import Color, parse_color

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.ink import Array
from fontgen.core.limits import check_limit
from fontgen.samples.strokes.safe_xml import ids_of
from fontgen.samples.strokes.svg_shapes import SHAPES, Size, curves_of, length, viewport
from fontgen.samples.strokes.svg_styles import INHERITED, Style, Styles
from fontgen.samples.strokes.svg_transforms import transform_of, transform_text

GROUPS = ("svg", "g", "a", "switch")
NOT_STROKES = ("image", "text", "foreignObject")
CLEAR = re.compile(r"none|transparent|#...0|#.{6}00|\w+\((.*/|([^,]*,){3})\s*+[0.]++%?\s*+\)")
MASK = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")
SHOWN = 30_000  # elements, each <use> counted in full: above a sample's limit of points
DATA = 5_000_000  # characters in their attributes, counted likewise
SAME_COLOUR = 0.08  # the distance in red, green, blue and opacity, each from 0 to 1


@dataclass(frozen=True, eq=False)
class Shape:
    tag: str
    subpaths: list[Array]
    pen: float
    """The width of its line; 0 if it has none."""
    fill: str
    """Its colour; empty if it has none."""
    stroke: str
    """The colour of its line."""
    dashed: bool
    holes: tuple[Shape, ...] = ()
    """What masks cut out of it."""

    @cached_property
    def box(self) -> Array:
        points = np.concatenate(self.subpaths).reshape(-1, 2)
        return np.array([points.min(0), points.max(0)])

    @property
    def sides(self) -> Array:
        return self.box[1] - self.box[0]


def same_colour(one: str, other: str) -> bool:
    first, second = parse_color(one[:80]), parse_color(other[:80])
    if isinstance(first, Color) and isinstance(second, Color):
        with suppress(NotImplementedError):  # a space such as Lab
            return math.dist([*first.to("srgb")], [*second.to("srgb")]) < SAME_COLOUR
    return one == other


class Scene:
    def __init__(self, root: Element) -> None:
        self.other = False
        """Whether it shows a picture or text."""
        self._ids, self._styles = ids_of(root), Styles(root)
        self._shown = self._data = 0
        fit, (width, height) = viewport(root, (0, 0), root)
        self.canvas = (width * fit.xx, height * fit.yy) if min(width, height) > 0 else None
        style = self._styles.of(root, INHERITED)
        given = [style[name] for name in ("background-color", "background")]
        self.background = next((paint for paint in given if not CLEAR.fullmatch(paint[:80])), "")
        self.shapes = list(self._walk((root,), INHERITED, Identity, (0, 0)))

    def _walk(
        self, line: tuple[Element, ...], parent: Style, transform: Transform, size: Size
    ) -> Iterator[Shape]:
        element = line[-1]
        self._count(line)
        style = self._styles.of(element, parent)
        if style["display"] == "none" or length(style["opacity"], 1, 1) <= 0:
            return
        if transform_text(style):
            corner, box = (0.0, 0.0), size
            if style["transform-box"] in ("fill-box", "content-box") and (
                boxes := [shape.box for shape in self._content(line, style, Identity, size)]
            ):
                corner, box = tuple(np.min(boxes, (0, 1))), tuple(np.ptp(boxes, (0, 1)))
            transform = transform.transform(transform_of(style, corner, box))
        holes = tuple(self._holes(line, style, transform, size))
        for shape in self._content(line, style, transform, size):
            yield replace(shape, holes=shape.holes + holes) if holes else shape

    def _holes(
        self, line: tuple[Element, ...], style: Style, transform: Transform, size: Size
    ) -> Iterator[Shape]:
        """The black shapes of an element's mask, which is how some programs record an eraser."""
        if (found := MASK.match(style["mask"])) and (mask := self._ids.get(found[1])) is not None:
            for child in mask:
                for shape in self._walk((*line, mask, child), INHERITED, transform, size):
                    if same_colour(shape.stroke if shape.pen else shape.fill, "black"):
                        yield shape

    def _content(
        self, line: tuple[Element, ...], style: Style, transform: Transform, size: Size
    ) -> Iterator[Shape]:
        element = line[-1]
        used = len(line) > 1 and line[-2].tag == "use"
        if element.tag in ("use", "svg") and len(line) > 1:
            x, y = length(element.get("x"), size[0]), length(element.get("y"), size[1])
            transform = transform.translate(x, y)
        if element.tag == "svg" or (element.tag == "symbol" and used):
            fit, size = viewport(element, size, line[-2] if used else element)
            transform = transform.transform(fit)
        elif element.tag not in (*GROUPS, "use"):
            if style["visibility"] not in ("hidden", "collapse"):
                self.other |= element.tag in NOT_STROKES
                yield from _shape(element, style, transform, size)
            return
        for child in self._children(element):
            yield from self._walk((*line, child), style, transform, size)

    def _children(self, element: Element) -> list[Element]:
        if element.tag == "switch":
            return [child for child in element if "requiredExtensions" not in child.attrib][:1]
        if element.tag != "use":
            return list(element)
        reference = element.get("href", "")
        if not reference.startswith("#") or reference[1:] not in self._ids:
            raise InputError(
                f"a <use> refers to {reference[:40]!r}, which is not in this file",
                "<use> 引用的内容不在本文件中",
            )
        return [self._ids[reference[1:]]]

    def _count(self, line: tuple[Element, ...]) -> None:
        if line[-1] in line[:-1]:
            raise InputError(
                "a <use> refers to itself, directly or through others",
                "<use> 直接或间接地引用了自己",
            )
        self._shown += 1
        self._data += sum(len(text) for name, text in line[-1].items() if name != "href")
        check_limit(len(line), limits.NESTING, "levels of nesting")
        check_limit(self._shown, SHOWN, "elements to draw")
        check_limit(self._data, DATA, "characters of shapes to draw")


def _shape(element: Element, style: Style, transform: Transform, size: Size) -> Iterator[Shape]:
    if element.tag not in SHAPES:
        return
    fill, stroke = (
        not CLEAR.fullmatch(style[paint][:80]) and length(style[f"{paint}-opacity"], 1, 1) > 0
        for paint in ("fill", "stroke")
    )
    fill = fill and element.tag != "line"
    scale = math.sqrt(abs(transform.xx * transform.yy - transform.xy * transform.yx))
    pen = max(length(style["stroke-width"], max(size), 1), 0) * scale if stroke else 0
    if not pen <= limits.MAGNITUDE:
        raise InputError(
            f"a <{element.tag}> has a width that is not a usable number",
            f"<{element.tag}> 的线宽不是有效的数字",
        )
    if (fill or pen) and (subpaths := curves_of(element, size, transform)):
        dashed = style["stroke-dasharray"] != "none"
        inside, line = (
            style[p].replace("currentcolor", style["color"]) for p in ("fill", "stroke")
        )
        yield Shape(element.tag, subpaths, pen, inside if fill else "", line, dashed)
