"""SVG whose lines are the path of a pen, as KanjiVG and signature_pad write it."""

import math
import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element

import numpy as np

from fontgen.core import limits
from fontgen.core.ink import Array
from fontgen.core.limits import check_limit
from fontgen.core.sample import is_character
from fontgen.samples.file_names import Name
from fontgen.samples.strokes.filename_labels import in_canvas, named
from fontgen.samples.strokes.pen_record import PenRecord, Point, pen_record
from fontgen.samples.strokes.safe_xml import tree_of
from fontgen.samples.strokes.svg_erasers import Erasers
from fontgen.samples.strokes.svg_scene import Scene, Shape, same_colour
from fontgen.samples.strokes.svg_shapes import Size, flattened
from fontgen.samples.strokes.widths import PRESSURE_POWER

# Shares of the drawing's size.
DOT = 0.15  # the widest circle that is a dot of the pen: a broad marker's
TOUCHING = 0.0005  # between ends that are one point, but for rounding
SHORT = 0.15  # of a curve that is a piece of a stroke: a whole dot stroke is about this long
FLAT = 0.002  # the width of a shape that has no inside to fill
SPANNING = 0.95  # of the canvas, by a background, a frame or a guide line
RULES = 8  # lines in one path: more than any character has that are all straight
BROADER = 1.8  # times a rule's width
DOTS = 20  # more circles than any character has dots are a brush's stamps


class Filled(Exception):
    """The drawing shows the look of ink, and not the path of a pen."""


def read_svg(data: bytes, name: Name) -> list[PenRecord]:
    """One character. Raises Filled where any of its ink is not a line or a dot."""
    scene = Scene(root := tree_of(data, "svg", "SVG"))
    shapes = _without_paper(scene.shapes, scene.canvas)
    size = float(np.ptp([shape.box for shape in shapes], axis=(0, 1)).max()) if shapes else 0
    panels = [shape.fill for shape in scene.shapes[:2] if shape.fill and shape not in shapes]
    erasers = Erasers(shapes, [scene.background or "white", *panels][-1], size)
    shapes = [shape for shape in shapes if shape not in erasers.shapes]
    cell = max(size, *scene.canvas) if scene.canvas else size
    dots = {shape for shape in shapes if _is_dot(shape, cell)}
    if len(dots) > DOTS or any(_is_filled(shape, size) for shape in shapes if shape not in dots):
        raise Filled
    if not (shapes := [shape for shape in shapes if shape.pen or shape in dots]) and scene.other:
        raise Filled
    record = named(pen_record(_label(root), _strokes(shapes, dots, size, erasers), None), name)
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
    """Drops backgrounds, frames and ruling: straight lines across the canvas, dashed or in a pen
    that nothing else has."""

    def spanned(shape: Shape) -> Array:
        return shape.sides >= SPANNING * np.array(canvas or math.inf)

    rules = {shape for shape in shapes if spanned(shape).any() and _is_squared(shape)}
    pens = {(shape.stroke, shape.pen) for shape in shapes if shape.pen and shape not in rules}
    rules -= {s for s in rules if len(s.subpaths) < RULES and not (s.dashed or _is_apart(s, pens))}

    def is_ruling(shape: Shape) -> bool:
        spans = spanned(shape)
        if shape in rules:
            return True
        return bool(spans.all() and (shape.tag == "rect" or _is_panel(shape)))

    shapes = [shape for shape in shapes if not is_ruling(shape)]
    while len(shapes) > 1 and _is_panel(panel := shapes[0]):
        rest = np.concatenate([shape.box for shape in shapes[1:]])
        if not ((panel.box[0] <= rest) & (rest <= panel.box[1])).all():
            break
        shapes = shapes[1:]
    return shapes


def _is_squared(shape: Shape) -> bool:
    """Whether it has nothing but single lines, which are dashed, level or upright, or dots."""
    if any(len(curves) > 1 for curves in shape.subpaths):
        return False
    widths = (np.ptp(curves[0], axis=0).min() for curves in shape.subpaths)
    return shape.dashed or max(widths) <= FLAT * shape.sides.max()


def _is_apart(shape: Shape, pens: set[tuple[str, float]]) -> bool:
    """Whether there is writing, and all of it is in another colour or much broader."""
    others = (
        not same_colour(shape.stroke, colour) or pen > BROADER * shape.pen for colour, pen in pens
    )
    return bool(pens) and all(others)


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
        if shape.pen and same_colour(shape.fill, "white") and points[-1].any():
            continue  # an open line, whose fill does not show on paper
        far = points[np.hypot(*points.T).argmax()]
        # One curve that bends less than its own pen is wide shows no fill either.
        reach = max(FLAT * size, shape.pen / 2 if len(curves) == 1 else 0) if shape.pen else 0
        if np.abs(points @ (far[1], -far[0])).max() > reach * np.hypot(*far):
            return True
    return False


def _strokes(
    shapes: Sequence[Shape], dots: set[Shape], size: float, erasers: Erasers
) -> list[list[Point]]:
    """Single curves that run on from one another are one stroke, which their widths shape."""
    strokes: list[list[Array]] = []
    owners: list[Shape] = []
    open_ended, varied, count = False, False, 0
    for shape in shapes:
        if shape in dots:
            strokes.append([np.array([[*shape.box.mean(0), shape.sides.max() + shape.pen]])])
            owners.append(shape)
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
                owners.append(shape)
            open_ended = len(curves) == 1
    # The pressure that gives each width back.
    return [
        [(x, y, None, pen ** (1 / PRESSURE_POWER) if varied else None) for x, y, pen in stroke]
        for pieces, owner in zip(strokes, owners, strict=True)
        for stroke in erasers.applied(np.concatenate(pieces), owner)
    ]
