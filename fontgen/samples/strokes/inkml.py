"""InkML, the W3C's format for ink: its contexts, groups, views and labels."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.limits import check_limit
from fontgen.core.sample import is_character
from fontgen.samples.file_names import Name
from fontgen.samples.strokes.filename_labels import in_canvas, named
from fontgen.samples.strokes.inkml_channels import DEFAULT, Channel, Format, decode, format_of
from fontgen.samples.strokes.pen_record import PenRecord, Point, pen_record
from fontgen.samples.strokes.safe_xml import TREE_ELEMENTS, ids_of, tree_of

INK = ("trace", "traceGroup", "traceView")
TRUTH = ("truth", "groundtruth", "label", "transcription")  # types of <annotation>
BUILT_IN = ("#DefaultContext", "#DefaultTraceFormat")
PLACE = re.compile(r"[0-9]{1,9}(:[0-9]{1,9}){0,32}")


@dataclass(frozen=True)
class Piece:
    """Some of the points of a <trace>."""

    trace: Element
    span: range


@dataclass(frozen=True, eq=False)
class Group:
    parts: tuple[Group | Piece, ...]
    truth: str = ""
    guess: str = ""
    """A recognizer's first choice."""
    size: int = 1
    depth: int = 1
    """How many groups and pieces it comes to with every view followed, and how deep they go."""


Labelled = tuple[str, list[Piece]]


def read_inkml(data: bytes, name: Name) -> list[PenRecord]:
    """Labels come from annotations, else from a clear file name, else from recognition."""
    document = _Document(root := tree_of(data, "ink", "InkML"))
    whole = document.part(root)
    found = _labelled(whole, "truth")
    if not found and (name.doubtful or not name.character):
        found = _labelled(whole, "guess")
    taken = {piece.trace for _, pieces in found for piece in pieces}
    rest = [piece for piece in _pieces(whole) if piece.trace not in taken and document.drawn(piece)]
    if rest or not found:
        found.append(("", rest))
    check_limit(len(found), limits.FILE_SAMPLES, "samples")
    points = sum(len(piece.span) for _, pieces in found for piece in pieces)
    check_limit(points, limits.FILE_POINTS, "points")
    traces = [pen_record(label, document.strokes(pieces), None) for label, pieces in found]
    if len(traces) > 1:
        return traces
    canvas = next((document.formats[piece.trace].canvas for piece in found[0][1]), None)
    return [in_canvas(named(traces[0], name), canvas)]


def _labelled(part: Group | Piece, kind: str) -> list[Labelled]:
    """The outermost groups that are one character, and else the innermost that have a label."""
    if isinstance(part, Piece):
        return []
    inner = [found for child in part.parts for found in _labelled(child, kind)]
    label = getattr(part, kind)
    # A character's components may have labels, and so may each of several attempts at it.
    if label and (not inner or (is_character(label) and label not in dict(inner))):
        return [(label, _pieces(part))]
    return inner


def _pieces(part: Group | Piece) -> list[Piece]:
    """A trace that is there both itself and through a view counts once."""
    return list(dict.fromkeys(_leaves(part)))


def _leaves(part: Group | Piece) -> Iterator[Piece]:
    if isinstance(part, Piece):
        yield part
    else:
        for child in part.parts:
            yield from _leaves(child)


def _group(parts: Iterable[Group | Piece]) -> Group:
    parts = tuple(parts)
    groups = [part for part in parts if isinstance(part, Group)]
    size = 1 + len(parts) + sum(group.size - 1 for group in groups)
    depth = 1 + max((group.depth for group in groups), default=0)
    check_limit(size, TREE_ELEMENTS, "elements once its views are followed")
    check_limit(depth, limits.NESTING, "levels of groups and views")
    return Group(parts, size=size, depth=depth)


def _select(part: Group | Piece, first: list[int], last: list[int]) -> Group | Piece:
    """A view's `from` and `to`: at each level a place that counts from 1, and is included."""
    if not first and not last:
        return part
    count = len(part.span if isinstance(part, Piece) else part.parts)
    start, stop = first[0] - 1 if first else 0, last[0] if last else count
    if not 0 <= start < stop <= count:
        raise InputError(
            "a <traceView> reaches outside the ink that it refers to",
            "<traceView> 超出了它所引用的笔迹",
        )
    if isinstance(part, Piece):
        return Piece(part.trace, part.span[start:stop])
    parts = list(part.parts[start:stop])
    parts[-1] = _select(parts[-1], [], last[1:])
    parts[0] = _select(parts[0], first[1:], [])
    return _group(parts)


def _place(text: str) -> list[int]:
    if text and not PLACE.fullmatch(text):
        raise InputError(
            f"a <traceView> has {text[:20]!r} for a place in the ink", "<traceView> 给出的位置无效"
        )
    return [int(index) for index in text.split(":") if index]


def _truth(element: Element) -> str:
    notes = (n for n in element.iterfind("annotation") if n.get("type", "").lower() in TRUTH)
    return next((text for note in notes if (text := (note.text or "").strip())), "")


class _Document:
    """Decodes every trace in its context, and follows references to them."""

    def __init__(self, root: Element) -> None:
        self.formats: dict[Element, Format] = {}
        self._ids = ids_of(root)
        self._points: dict[Element, list[Point]] = {}
        self._channels: dict[Element, list[Channel]] = {}
        self._priors: dict[Element, Element] = {}
        self._parts: dict[Element, Group | Piece] = {}
        self._contexts: dict[Element, Format] = {}
        self._sources: dict[tuple[Element, Element | None], Format] = {}
        self._count = self._viewed = 0
        current = DEFAULT
        for child in root:  # outside <definitions>, a context holds for all that follows it
            if child.tag == "context":
                current = self._context(child, current, ())
            elif child.tag == "traceFormat":
                current = format_of(child, None)
            self._decode(child, current)

    def part(self, element: Element, above: tuple[Element, ...] = ()) -> Group | Piece:
        if element not in self.formats and element.tag == "trace":
            raise InputError(
                "a <traceView> refers to a <trace> that is out of place",
                "<traceView> 引用的 <trace> 位置不对",
            )
        if element.tag == "trace":
            return Piece(element, range(len(self._points[element])))
        if element not in self._parts:
            above = _entering(element, above)
            parts = [self.part(child, above) for child in element if child.tag in INK]
            if (target := self._target(element, "traceDataRef", *INK)) is not None:
                first, last = (_place(element.get(end, "").strip()) for end in ("from", "to"))
                parts.insert(0, seen := _select(self.part(target, above), first, last))
                self._viewed += seen.size if isinstance(seen, Group) else 1
                check_limit(self._viewed, TREE_ELEMENTS, "elements once its views are followed")
            guess = element.findtext("annotationXML/emma//literal", "").strip()
            group = replace(_group(parts), truth=_truth(element), guess=guess)
            # A bare view stands for what it selects, so that places in it count the same.
            bare = target is not None and len(parts) == 1 and not (group.truth or guess)
            self._parts[element] = parts[0] if bare else group
        return self._parts[element]

    def drawn(self, piece: Piece) -> bool:
        return bool(piece.span) and piece.trace.get("type") != "penUp"

    def strokes(self, pieces: list[Piece]) -> list[list[Point]]:
        """A trace that continues another is part of its stroke."""
        strokes: list[list[Point]] = []
        ends: dict[Element | None, list[Point]] = {}
        whole = {p.trace for p in pieces if len(p.span) == len(self._points[p.trace])}
        for piece in filter(self.drawn, pieces):
            points = self._points[piece.trace]
            if piece.trace in whole and len(piece.span) < len(points):
                continue
            if (stroke := ends.pop(self._priors.get(piece.trace), None)) is None:
                strokes.append(stroke := [])
            stroke += points[piece.span.start : piece.span.stop]
            ends[piece.trace] = stroke
        return strokes

    def _decode(self, element: Element, form: Format) -> None:
        if element.tag not in (*INK, "definitions"):
            return
        self.formats[element] = form = self._inherited(element, form, ())
        if element.tag != "trace":
            for child in element:
                self._decode(child, form)
            return
        prior = self._target(element, "priorRef", "trace")
        if prior in self._channels and self.formats[prior] == form:
            self._priors[element], channels = prior, self._channels.pop(prior)
        else:
            channels = [Channel() for _ in form.names]
        if element.get("continuation") in ("begin", "middle"):
            self._channels[element] = channels
        self._points[element] = points = decode(element.text or "", form, channels)
        self._count += len(points)
        check_limit(self._count, limits.FILE_POINTS, "points")

    def _inherited(self, element: Element, form: Format, above: tuple[Element, ...]) -> Format:
        if (context := self._target(element, "contextRef", "context")) is not None:
            return self._context(context, DEFAULT, above)
        return DEFAULT if element.get("contextRef") in BUILT_IN else form

    def _context(self, context: Element, form: Format, above: tuple[Element, ...]) -> Format:
        if context not in self._contexts:
            form = self._inherited(context, form, _entering(context, above))
            source, layout = (self._own(context, tag) for tag in ("inkSource", "traceFormat"))
            if layout is None and source is not None:
                layout = self._own(source, "traceFormat")
            if context.get("traceFormatRef") in BUILT_IN:
                form = DEFAULT
            elif layout is not None:
                if (layout, source) not in self._sources:
                    self._sources[layout, source] = format_of(layout, source)
                form = self._sources[layout, source]
            self._contexts[context] = form
        return self._contexts[context]

    def _own(self, element: Element, tag: str) -> Element | None:
        child = element.find(tag)
        return self._target(element, f"{tag}Ref", tag) if child is None else child

    def _target(self, element: Element, attribute: str, *tags: str) -> Element | None:
        """Many programs leave out the #. No other file is ever opened."""
        if not (reference := element.get(attribute)) or reference in BUILT_IN:
            return None
        target = self._ids.get(reference.removeprefix("#"))
        if target is None or target.tag not in tags:
            raise InputError(
                f"{attribute} is {reference[:40]!r}, which is no <{tags[0]}> in it",
                f"{attribute} 引用的 <{tags[0]}> 不存在",
            )
        return target


def _entering(element: Element, above: tuple[Element, ...]) -> tuple[Element, ...]:
    if element in above:
        raise InputError(
            f"a <{element.tag}> refers to itself, directly or through others",
            f"<{element.tag}> 直接或间接地引用了自己",
        )
    check_limit(len(above) + 1, limits.NESTING, "levels of references")
    return (*above, element)
