"""SVG's geometry: lengths, viewports, and each kind of shape as cubic curves."""

import re
from xml.etree.ElementTree import Element

import numpy as np
from fontTools.misc.transform import Identity, Transform
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.arc import EllipticalArc

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.ink import Array
from fontgen.core.limits import check_limit
from fontgen.samples.strokes.safe_xml import number

Size = tuple[float, float]
Spot = tuple[float, float]

SHAPES = ("path", "line", "polyline", "polygon", "rect", "circle", "ellipse")
NUMBER = re.compile(r"[-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?")
PATH = re.compile(r"\s*[Mm][-+0-9.,\sEeMmZzLlHhVvCcSsQqTtAa]*")
PIXELS = {"px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}
TEXT = 5_000_000  # characters of one shape's data
FLATNESS = 0.001  # of the drawing's size: how far a line may be from the curve it stands for


def numbers(text: str, what: str) -> list[float]:
    check_limit(len(text), TEXT, f"characters in {what}")
    if NUMBER.sub("", text).replace(",", "").strip():
        raise InputError(
            f"{what} is {text[:20]!r}, which is not a list of numbers",
            f"{text[:20]!r} 不是一列数字",
        )
    return [number(found, f"a number in {what}") for found in NUMBER.findall(text)]


def length(text: str | None, whole: float, default: float = 0) -> float:
    """In user units. A percentage is of `whole`."""
    if not (found := NUMBER.match(text := (text or "").strip())):
        return default
    unit = text[found.end() :]
    return number(found[0], "a length") * (whole / 100 if unit == "%" else PIXELS.get(unit, 1))


def viewport(element: Element, outer: Size, host: Element) -> tuple[Transform, Size]:
    """What an <svg> or a <symbol> does to its content, and the size that its content sees.

    `host` is the <use> that shows it, or the element itself. A side of 0 is unknown.
    """
    width, height = (
        length(host.get(name) or element.get(name), side, side)
        for name, side in zip(("width", "height"), outer, strict=True)
    )
    box = numbers(element.get("viewBox", ""), "a viewBox")
    if len(box) != 4 or min(box[2:]) < 1 / limits.MAGNITUDE:
        return Identity, (width, height)
    left, top, wide, high = box
    if min(width, height) <= 0:
        return Identity.translate(-left, -top), (wide, high)
    fit = element.get("preserveAspectRatio", "")
    x, y = width / wide, height / high
    if "none" not in fit:
        x = y = max(x, y) if "slice" in fit else min(x, y)
    across = 0 if "xMin" in fit else 1 if "xMax" in fit else 0.5
    down = 0 if "YMin" in fit else 1 if "YMax" in fit else 0.5
    shift = Identity.translate((width - wide * x) * across, (height - high * y) * down)
    return shift.scale(x, y).translate(-left, -top), (wide, high)


def curves_of(element: Element, size: Size, transform: Transform) -> list[Array]:
    """(curves, 4, 2) for each subpath of a shape that draws something."""
    if not (data := _path_data(element, size)).strip():
        return []
    check_limit(len(data), TEXT, "characters in a path")
    pen = _Pen()
    try:
        if not PATH.fullmatch(data):
            raise ValueError
        if "a" not in data.lower():  # the parser splits 007 in three, as it must an arc's flags
            data = re.sub(r"(?<![0-9.])0+(?=[0-9])", "", data)
        data = re.sub(r"(?<=[0-9])\.(?![0-9])", ".0", data)
        parse_path(re.sub(r"[Zz](?=\s*+[^Mm\s])", "z m0 0", data), pen)
    except ValueError, IndexError, TypeError, ArithmeticError:
        raise InputError(
            f"the <{element.tag}> {data[:30]!r} cannot be read", f"无法理解其中的 <{element.tag}>"
        ) from None
    matrix = np.reshape(transform, (3, 2))
    with np.errstate(all="ignore"):
        subpaths = [np.array(curves) @ matrix[:2] + matrix[2] for curves in pen.subpaths if curves]
    if not all((np.abs(curves) <= limits.MAGNITUDE).all() for curves in subpaths):
        raise InputError(
            f"a <{element.tag}> has a position that is not a usable number",
            f"<{element.tag}> 的坐标不是有效的数字",
        )
    return subpaths


def flattened(curves: Array, size: float) -> Array:
    """(n, 2) points along `curves`, within FLATNESS times `size` of them."""
    bend = np.linalg.norm(np.diff(curves, 2, axis=1), axis=2).max(1)
    steps = np.sqrt(0.75 * bend / max(FLATNESS * size, 1 / limits.MAGNITUDE))
    counts = np.ceil(steps).clip(1, 64).astype(int)
    owners = np.repeat(np.arange(len(curves)), counts)
    t = 1 + (np.arange(len(owners)) + 1 - np.cumsum(counts)[owners]) / counts[owners]
    weights = np.stack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3], 1)
    return np.vstack([curves[0, 0], np.einsum("nk,nkd->nd", weights, curves[owners])])


def _path_data(element: Element, size: Size) -> str:
    def pair(across: str, down: str) -> Spot:
        return length(element.get(across), size[0]), length(element.get(down), size[1])

    if element.tag == "path":
        return "" if (data := element.get("d", "")) == "none" else data
    if element.tag == "line":
        return "M{} {}L{} {}".format(*pair("x1", "y1"), *pair("x2", "y2"))
    if element.tag == "rect":
        (x, y), (w, h) = pair("x", "y"), pair("width", "height")
        return f"M{x} {y}v{h}h{w}v{-h}z" if min(w, h) > 0 else ""
    if element.tag in ("circle", "ellipse"):
        x, y = pair("cx", "cy")
        a, b = pair("r", "r") if element.tag == "circle" else pair("rx", "ry")
        half = f"A{a} {b} 0 0 0 {x}"
        return f"M{x} {y - b}{half} {y + b}{half} {y - b}z" if min(a, b) > 0 else ""
    points = numbers(element.get("points", ""), "a list of points")
    points = points * 2 if len(points) == 2 else points  # a tap of the pen
    return "M" + " ".join(map(str, points)) + "z" * (element.tag == "polygon") if points else ""


class _Pen(BasePen):
    def __init__(self) -> None:
        super().__init__()
        self.subpaths: list[list[tuple[Spot, ...]]] = []

    def _moveTo(self, _: Spot) -> None:
        self.subpaths.append([])

    def _lineTo(self, end: Spot) -> None:
        (x, y), (u, v) = self._getCurrentPoint(), end
        dx, dy = (u - x) / 3, (v - y) / 3
        self._curveToOne((x + dx, y + dy), (u - dx, v - dy), end)

    def _curveToOne(self, one: Spot, two: Spot, end: Spot) -> None:
        self.subpaths[-1].append((self._getCurrentPoint(), one, two, end))

    def arcTo(self, rx: float, ry: float, turn: float, large: bool, sweep: bool, end: Spot) -> None:
        """An arc with no radius is a line, where fontTools would draw nothing."""
        if rx and ry:
            start = complex(*self._getCurrentPoint())
            EllipticalArc(start, rx, ry, turn, large, sweep, complex(*end)).draw(self)
        else:
            self.lineTo(end)

    def _closePath(self) -> None:
        if not self.subpaths[-1]:  # "M5 5z" is a dot
            self._lineTo(self._getCurrentPoint())
