"""The transform of an SVG element, as an attribute or as CSS. All text is in lower case."""

import math
import re
from collections.abc import Sequence

from fontTools.misc.transform import Identity, Transform

from fontgen.core.errors import InputError
from fontgen.samples.strokes.safe_xml import number
from fontgen.samples.strokes.svg_shapes import NUMBER, Size, Spot, length
from fontgen.samples.strokes.svg_styles import Style

STEP = re.compile(r"[\s,]*+([a-z3]++)\s*+\(([^()]*+)\)")
VALUE = re.compile(rf"{NUMBER.pattern}[a-z%]*+")
DEGREES = {"": 1, "deg": 1, "rad": 180 / math.pi, "grad": 0.9, "turn": 360}
ACROSS = {"left": "0%", "center": "50%", "right": "100%"}
DOWN = {"top": "0%", "center": "50%", "bottom": "100%"}
PROPERTIES = ("translate", "rotate", "scale")  # they come before `transform`, in this order


def transform_text(style: Style) -> str:
    """All that moves an element, as one list of functions; empty if nothing does."""
    own = [f"{name}({style[name]})" for name in PROPERTIES if style[name] != "none"]
    return " ".join([*own, style["transform"].removeprefix("none")]).strip()


def transform_of(style: Style, corner: Spot, size: Size) -> Transform:
    """`corner` and `size` are those of the box to which the origin and percentages refer."""
    whole, at, text = Identity, 0, transform_text(style)
    while (step := STEP.match(text, at)) and not VALUE.sub("", step[2]).strip(", \t\r\n"):
        if not (moved := _step(step[1], VALUE.findall(step[2]), size)):
            break
        whole, at = whole.transform(moved), step.end()
    if text[at:].strip():
        raise InputError(f"the transform {text[:40]!r} cannot be read", "无法理解其中的 transform")
    x, y = _origin(style["transform-origin"].split()[:2], size)
    x, y = x + corner[0], y + corner[1]
    return Identity.translate(x, y).transform(whole).translate(-x, -y)


def _step(name: str, values: Sequence[str], size: Size) -> Transform | None:
    width, height = size
    match name, values:
        case "matrix", [_, _, _, _, _, _]:
            return Transform(*(length(value, 1) for value in values))
        case ("translate" | "translatex", [x]):
            return Identity.translate(length(x, width), 0)
        case "translatey", [y]:
            return Identity.translate(0, length(y, height))
        case ("translate", [x, y]) | ("translate3d", [x, y, _]):
            return Identity.translate(length(x, width), length(y, height))
        case "scale", [both]:
            return Identity.scale(length(both, 1))
        case "scalex", [x]:
            return Identity.scale(length(x, 1), 1)
        case "scaley", [y]:
            return Identity.scale(1, length(y, 1))
        case ("scale", [x, y]) | ("scale3d", [x, y, _]):
            return Identity.scale(length(x, 1), length(y, 1))
        case ("rotate" | "rotatez", [angle]):
            return Identity.rotate(_radians(angle))
        case "rotate", [angle, x, y]:
            about = Identity.translate(length(x, width), length(y, height))
            return about.rotate(_radians(angle)).transform(about.inverse())
        case ("skew" | "skewx", [x]):
            return Identity.skew(_radians(x), 0)
        case "skewy", [y]:
            return Identity.skew(0, _radians(y))
        case "skew", [x, y]:
            return Identity.skew(_radians(x), _radians(y))
        case "translatez", [_]:
            return Identity
    return None


def _radians(angle: str) -> float:
    unit = NUMBER.sub("", angle)
    return math.radians(number(angle.removesuffix(unit), "an angle") * DEGREES.get(unit, 1))


def _origin(words: list[str], size: Size) -> Spot:
    x, y = [*words, "center", "center"][:2]
    if x in ("top", "bottom") or y in ("left", "right"):
        x, y = y, x
    return length(ACROSS.get(x, x), size[0]), length(DOWN.get(y, y), size[1])
