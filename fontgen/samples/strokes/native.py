"""Our own JSON, which docs/formats.md describes."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, FailFast, Field, StrictBool, ValidationError

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.user_files import decoded
from fontgen.core.validation import explain
from fontgen.samples.strokes.pen_record import PenRecord, pen_record

VERSION = 1
LISTS = limits.FILE_POINTS * 5 // 4  # one for each point, with room for strokes and samples
VALUES = 4 * LISTS  # a point has up to four numbers


def _padded(point: Any) -> Any:
    if not isinstance(point, list) or not 2 <= len(point) <= 4:
        raise ValueError("a point is [x, y], [x, y, time] or [x, y, time, pressure]")
    return [*point, None, None][:4]


Number = Annotated[
    float, Field(strict=True, allow_inf_nan=False, ge=-limits.MAGNITUDE, le=limits.MAGNITUDE)
]
Point = Annotated[tuple[Number, Number, Number | None, Number | None], BeforeValidator(_padded)]
Stroke = Annotated[list[Point], FailFast()]


class _Sample(BaseModel, extra="forbid"):
    character: str
    strokes: Annotated[list[Stroke], FailFast()]
    when: Number | None = None
    rewrite: StrictBool = False
    id: str = ""


class _File(BaseModel, extra="forbid"):
    version: Literal[1]
    em: Annotated[Number, Field(gt=0)] | None = None
    samples: list[Any]
    """Checked one at a time, so that the points are never all held twice."""


def read_native(data: bytes) -> Iterator[PenRecord]:
    document = _parse(data)
    if not isinstance(document, dict) or "version" not in document:
        raise InputError(
            'is not a fontgen sample file: it has no "version"',
            '不是 fontgen 的样本文件：缺少 "version"',
        )
    if isinstance(version := document["version"], int) and version != VERSION:
        raise InputError(
            f"has version {version!r:.20}, and this fontgen reads version {VERSION}",
            "文件的格式版本与这个 fontgen 不符，请升级 fontgen",
        )
    place: list[str | int] = []
    try:
        file = _File.model_validate(document)
        for index, entry in enumerate(file.samples):
            place = ["samples", index]
            sample = _Sample.model_validate(entry)
            record = pen_record(sample.character, sample.strokes, file.em)
            yield replace(record, when=sample.when, rewrite=sample.rewrite)
    except ValidationError as error:
        raise explain(error, place) from None


def _parse(data: bytes) -> Any:
    # Counted first, since parsed values take many times the memory of their text.
    limits.check_limit(data.count(b"[") + data.count(b"{"), LISTS, "points, strokes and samples")
    limits.check_limit(data.count(b","), VALUES, "values")
    text = decoded(data)
    try:
        return json.loads(text, object_pairs_hook=_object)
    except RecursionError:
        raise InputError(
            "is nested too deeply to be a sample file", "嵌套过深，不是样本文件"
        ) from None
    except ValueError as error:
        raise InputError(
            f"is cut off, or is not valid JSON: {error}", "文件不完整，或不是有效的 JSON"
        ) from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Refuses a repeated key, which would silently replace the handwriting before it."""
    if len(members := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(
            f"has the key {key!r:.40} twice in one object", f"同一对象中出现了两次 {key!r:.40}"
        )
    return members
