"""The XML of Tomoe and Tegaki: one character, a dictionary, or a collection of sets."""

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.limits import check_limit
from fontgen.samples.strokes.pen_record import PenRecord, Point, pen_record
from fontgen.samples.strokes.safe_xml import local, number, parse

ROOTS = ("character", "dictionary", "character-collection")
PARENTS = {"utf8": "character", "strokes": "character", "stroke": "strokes", "point": "stroke"}
ELEMENTS = 2 * limits.FILE_POINTS  # bounds the time spent on elements that are not points


def read_tomoe(data: bytes) -> list[PenRecord]:
    parse(data, collector := _Collector())
    return collector.records


class _Collector:
    """A parser target that holds one character at a time, and so needs no tree."""

    def __init__(self) -> None:
        self.records: list[PenRecord] = []
        self._open: list[str] = []
        self._text: list[str] = []
        self._elements = 0
        self._label = ""
        self._sides: list[float] = []
        self._strokes: list[list[Point]] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = local(tag)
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
            self._sides.append(number("".join(self._text), f"<{tag}>"))
        elif tag == "character":
            em = max((side for side in self._sides if side > 0), default=None)
            self.records.append(pen_record(self._label, self._strokes, em))
            check_limit(len(self.records), limits.FILE_SAMPLES, "samples")

    def _check_place(self, tag: str) -> None:
        self._elements += 1
        check_limit(self._elements, ELEMENTS, "elements")
        check_limit(len(self._open) + 1, limits.NESTING, "levels of nesting")
        if not self._open and tag not in ROOTS:
            raise InputError(
                f"is not Tomoe or Tegaki XML: it starts with <{tag[:40]}>",
                "不是 Tomoe 或 Tegaki 的 XML",
            )
        if tag in PARENTS and self._open[-1] != PARENTS[tag]:
            raise InputError(
                f"<{tag}> is not directly inside <{PARENTS[tag]}>",
                f"<{tag}> 应直接位于 <{PARENTS[tag]}> 之内",
            )
        if tag == "character" and tag in self._open:
            raise InputError("one <character> is inside another", "<character> 不能嵌套")


def _point(attributes: dict[str, str]) -> Point:
    time, pressure = attributes.get("timestamp"), attributes.get("pressure")
    return (
        number(attributes.get("x"), "a point's x"),
        number(attributes.get("y"), "a point's y"),
        number(time, "a point's timestamp") if time else None,
        number(pressure, "a point's pressure") if pressure else None,
    )
