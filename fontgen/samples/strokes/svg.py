"""SVG whose lines are the path of a pen, as KanjiVG and signature_pad write it."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from xml.etree.ElementTree import Element

import numpy as np
from fontTools.misc.transform import Identity, Transform

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.ink import Array
from fontgen.core.limits import check_limit
from fontgen.core.sample import is_character
from fontgen.samples.file_names import Name
from fontgen.samples.strokes.filename_labels import in_canvas, named
from fontgen.samples.strokes.pen_record import PenRecord, Point, pen_record
from fontgen.samples.strokes.safe_xml import ids_of, tree_of
from fontgen.samples.strokes.svg_shapes import (
    SHAPES,
    Size,
    curves_of,
    flattened,
    length,
    transform_of,
    viewport,
)
from fontgen.samples.strokes.svg_styles import INHERITED, Style, Styles
from fontgen.samples.strokes.widths import PRESSURE_POWER

GROUPS = ("svg", "g", "a", "switch")
NOT_STROKES = ("image", "text", "foreignObject")
CLEAR = re.compile(r"none|transparent|#...0|#.{6}00|\w+\((.*/|([^,]*,){3})\s*+[0.]++%?\s*+\)")
WHITE = re.compile(r"white|#fff|#ffffff|rgb\((\s*255\s*,?){3}\)")
SHOWN = 30_000  # elements, each <use> counted in full: above a sample's limit of points
DATA = 5_000_000  # characters in their attributes, counted likewise

# Shares of the drawing's size.
DOT = 0.15  # the widest circle that is a dot of the pen: a broad marker's
TOUCHING = 0.0005  # between ends that are one point, but for rounding
SHORT = 0.15  # of a curve that is a piece of a stroke: a whole dot stroke is about this long
FLAT = 0.002  # the width of a shape that has no inside to fill
SPANNING = 0.95  # of the canvas, by a background, a frame or a guide line
DOTS = 20  # more circles than any character has dots are a brush's stamps


class Filled(Exception):
    """The drawing shows the look of ink, and not the path of a pen."""


@dataclass(frozen=True, eq=False)
class Shape:
    tag: str
    subpaths: list[Array]
    pen: float
    """The width of its line; 0 if it has none."""
    fill: str
    """Its colour; empty if it has none."""
    dashed: bool

    @cached_property
    def box(self) -> Array:
        points = np.concatenate(self.subpaths).reshape(-1, 2)
        return np.array([points.min(0), points.max(0)])

    @property
    def sides(self) -> Array:
        return self.box[1] - self.box[0]


def read_svg(data: bytes, name: Name) -> list[PenRecord]:
    """One character. Raises Filled where any of its ink is not a line or a dot."""
    scene = _Scene(root := tree_of(data, "svg", "SVG"))
    shapes = _without_paper(scene.shapes, scene.canvas)
    size = float(np.ptp([shape.box for shape in shapes], axis=(0, 1)).max()) if shapes else 0
    cell = max(size, *scene.canvas) if scene.canvas else size
    dots = {shape for shape in shapes if _is_dot(shape, cell)}
    if len(dots) > DOTS or any(_is_filled(shape, size) for shape in shapes if shape not in dots):
        raise Filled
    if not (shapes := [shape for shape in shapes if shape.pen or shape in dots]) and scene.other:
        raise Filled
    record = named(pen_record(_label(root), _strokes(shapes, dots, size), None), name)
    return [in_canvas(record, scene.canvas, max((shape.pen for shape in shapes), default=0))]


def _label(root: Element) -> str:
    """KanjiVG's outermost element, or else a title of one character."""
    for group in root.iter("g"):
        if re.fullmatch(r"kvg:[0-9a-f]{5}(-(?!g[0-9])\w+)?", group.get("id", "")):
            if label := group.get("element"):
                return label
            return chr(int(group.attrib["id"][4:9], 16))
    whole = [g for g in root.iter("g") if "element" in g.attrib][:1]
    if whole and len(list(whole[0].iter("path"))) == len(list(root.iter("path"))):
        return whole[0].attrib["element"]
    return title if is_character(title := root.findtext("title", "").strip()) else ""


def _without_paper(shapes: list[Shape], canvas: Size | None) -> list[Shape]:
    """Drops backgrounds, frames and dashed ruling."""

    def is_ruling(shape: Shape) -> bool:
        spans = shape.sides >= SPANNING * np.array(canvas or math.inf)
        if shape.dashed and spans.any() and all(len(curves) == 1 for curves in shape.subpaths):
            return True
        return bool(spans.all() and (shape.tag == "rect" or _is_panel(shape)))

    shapes = [shape for shape in shapes if not is_ruling(shape)]
    while len(shapes) > 1 and _is_panel(panel := shapes[0]):
        rest = np.concatenate([shape.box for shape in shapes[1:]])
        if not ((panel.box[0] <= rest) & (rest <= panel.box[1])).all():
            break
        shapes = shapes[1:]
    return shapes


def _is_panel(shape: Shape) -> bool:
    """Whether it is a filled rectangle, perhaps with round corners."""
    if not shape.fill or len(shape.subpaths) > 1 or not shape.sides.all():
        return False
    x, y = (flattened(shape.subpaths[0], shape.sides.max()) - shape.box[0]).T
    return bool(abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2 >= SPANNING * shape.sides.prod())


def _is_dot(shape: Shape, cell: float) -> bool:
    return (
        shape.tag in ("circle", "ellipse") and bool(shape.fill) and shape.sides.max() <= DOT * cell
    )


def _is_filled(shape: Shape, size: float) -> bool:
    if not shape.fill:
        return False
    for curves in shape.subpaths:
        points = curves.reshape(-1, 2) - curves[0, 0]
        if shape.pen and WHITE.fullmatch(shape.fill) and points[-1].any():
            continue  # an open line, whose fill does not show on paper
        far = points[np.hypot(*points.T).argmax()]
        # One curve that bends less than its own pen is wide shows no fill either.
        reach = max(FLAT * size, shape.pen / 2 if len(curves) == 1 else 0) if shape.pen else 0
        if np.abs(points @ (far[1], -far[0])).max() > reach * np.hypot(*far):
            return True
    return False


def _strokes(shapes: Sequence[Shape], dots: set[Shape], size: float) -> list[list[Point]]:
    """Single curves that run on from one another are one stroke, which their widths shape."""
    strokes: list[list[Array]] = []
    open_ended, varied, count = False, False, 0
    for shape in shapes:
        if shape in dots:
            strokes.append([np.array([[*shape.box.mean(0), shape.sides.max() + shape.pen]])])
            open_ended = False
            continue
        for curves in shape.subpaths:
            points = flattened(curves, size)
            line = np.column_stack([points, np.full(len(points), shape.pen)])
            check_limit(count := count + len(line) - 1, limits.SAMPLE_POINTS, "points")
            end = strokes[-1][-1][-1] if open_ended and len(curves) == 1 else None
            if (
                end is not None
                and math.dist(end[:2], points[0]) <= TOUCHING * size
                and (end[2] != shape.pen or math.dist(points[0], points[-1]) <= SHORT * size)
            ):
                varied |= end[2] != shape.pen
                strokes[-1].append(line[1:])
            else:
                strokes.append([line if np.ptp(points, axis=0).any() else line[:1]])
            open_ended = len(curves) == 1
    # The pressure that gives each width back.
    return [
        [(x, y, None, pen ** (1 / PRESSURE_POWER) if varied else None) for x, y, pen in stroke]
        for stroke in map(np.concatenate, strokes)
    ]


class _Scene:
    """The shapes that show, in the order in which they are painted."""

    def __init__(self, root: Element) -> None:
        self.other = False
        """Whether it shows a picture or text."""
        self._ids, self._styles = ids_of(root), Styles(root)
        self._shown = self._data = 0
        fit, (width, height) = viewport(root, (0, 0), root)
        self.canvas = (width * fit.xx, height * fit.yy) if min(width, height) > 0 else None
        self.shapes = list(self._walk((root,), INHERITED, Identity, (0, 0)))

    def _walk(
        self, line: tuple[Element, ...], parent: Style, transform: Transform, size: Size
    ) -> Iterator[Shape]:
        element = line[-1]
        self._count(line)
        style = self._styles.of(element, parent)
        if style["display"] == "none" or length(style["opacity"], 1, 1) <= 0:
            return
        transform = transform.transform(transform_of(style["transform"]))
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
            raise InputError(f"a <use> refers to {reference[:40]!r}, which is not in this file")
        return [self._ids[reference[1:]]]

    def _count(self, line: tuple[Element, ...]) -> None:
        if line[-1] in line[:-1]:
            raise InputError("a <use> refers to itself, directly or through others")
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
        raise InputError(f"a <{element.tag}> has a width that is not a usable number")
    if (fill or pen) and (subpaths := curves_of(element, size, transform)):
        dashed = style["stroke-dasharray"] != "none"
        yield Shape(element.tag, subpaths, pen, style["fill"] if fill else "", dashed)
