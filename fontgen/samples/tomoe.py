"""The XML of Tomoe and Tegaki: one character, a dictionary, or a collection of sets."""

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, XMLParser

from fontgen.errors import InputError
from fontgen.samples import limits
from fontgen.samples.limits import check_limit
from fontgen.samples.trace import Point, Trace, trace_of

ROOTS = ("character", "dictionary", "character-collection")
PARENTS = {"utf8": "character", "strokes": "character", "stroke": "strokes", "point": "stroke"}
ELEMENTS = 2 * limits.FILE_POINTS  # bounds the time spent on elements that are not points


def read_tomoe(data: bytes) -> list[Trace]:
    collector = _Collector()
    parser = XMLParser(target=collector)
    expat = parser.parser
    expat.specified_attributes = True  # a DOCTYPE's defaults would be copied into every element
    try:
        parser.feed(data)
        parser.close()
    except InputError as error:
        raise InputError(f"line {expat.CurrentLineNumber}: {error}") from None
    except DefusedXmlException:
        raise InputError("declares XML entities, which are not expanded: remove them") from None
    except ParseError as error:
        raise InputError(f"is cut off, or is not XML: {error}") from None
    except (LookupError, ValueError):
        raise InputError("declares an encoding that cannot be read: save it as UTF-8") from None
    return collector.traces


class _Collector:
    """A parser target that holds one character at a time, and so needs no tree."""

    def __init__(self) -> None:
        self.traces: list[Trace] = []
        self._open: list[str] = []
        self._text: list[str] = []
        self._elements = 0
        self._label = ""
        self._sides: list[float] = []
        self._strokes: list[list[Point]] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition("}")[2]
        self._check_place(tag)
        self._open.append(tag)
        self._text.clear()
        if tag == "point":
            self._strokes[-1].append(_point(attributes))
            check_limit(len(self._strokes[-1]), limits.SAMPLE_POINTS, "points in one stroke")
        elif tag == "stroke":
            self._strokes.append([])
        elif tag == "character":
            self._label, self._sides, self._strokes = "", [], []

    def data(self, text: str) -> None:
        self._text.append(text)

    def end(self, _: str) -> None:
        tag = self._open.pop()
        if tag == "utf8":
            self._label += "".join(self._text)
        elif tag in ("width", "height") and self._open[-1] == "character":
            self._sides.append(_number("".join(self._text), f"<{tag}>"))
        elif tag == "character":
            em = max((side for side in self._sides if side > 0), default=None)
            self.traces.append(trace_of(self._label, self._strokes, em))
            check_limit(len(self.traces), limits.FILE_SAMPLES, "samples")

    def _check_place(self, tag: str) -> None:
        self._elements += 1
        check_limit(self._elements, ELEMENTS, "elements")
        check_limit(len(self._open) + 1, limits.NESTING, "levels of nesting")
        if not self._open and tag not in ROOTS:
            raise InputError(f"is not Tomoe or Tegaki XML: it starts with <{tag[:40]}>")
        if tag in PARENTS and self._open[-1] != PARENTS[tag]:
            raise InputError(f"<{tag}> is not directly inside <{PARENTS[tag]}>")
        if tag == "character" and tag in self._open:
            raise InputError("one <character> is inside another")


def _point(attributes: dict[str, str]) -> Point:
    time, pressure = attributes.get("timestamp"), attributes.get("pressure")
    return (
        _number(attributes.get("x"), "a point's x"),
        _number(attributes.get("y"), "a point's y"),
        _number(time, "a point's timestamp") if time else None,
        _number(pressure, "a point's pressure") if pressure else None,
    )


def _number(text: str | None, what: str) -> float:
    """The value that `text` spells, if arithmetic on it is safe."""
    if text is None:
        raise InputError(f"{what} is missing")
    try:
        if abs(value := float(text)) <= limits.MAGNITUDE:
            return value
    except ValueError:
        pass
    raise InputError(f"{what} is {text[:20]!r}, which is not a usable number")
