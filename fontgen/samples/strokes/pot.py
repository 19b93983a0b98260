"""CASIA's POT files: one binary record for each character, with neither time nor pressure."""

import struct
from collections.abc import Iterator

import numpy as np

from fontgen.core.errors import InputError
from fontgen.core.ink import UNMEASURED, Array, Ink
from fontgen.samples.strokes.pen_record import PenRecord

HEADER = struct.Struct("<H4sH")  # the record's size in bytes, its tag, its number of strokes
POINT_BYTES = 4
END_OF_STROKE = struct.pack("<hh", -1, 0)
END_OF_SAMPLE = struct.pack("<hh", -1, -1)


def read_pot(data: bytes) -> Iterator[PenRecord]:
    start = 0
    while start < len(data):
        size, tag, strokes = HEADER.unpack(data[start : start + HEADER.size].ljust(HEADER.size))
        if start + max(size, HEADER.size) > len(data):
            raise InputError(
                f"is cut off, or is not a POT file: it ends in the record at byte {start}",
                "文件不完整，或不是 POT 文件",
            )
        body = data[start + HEADER.size : start + size]
        ending = END_OF_STROKE + END_OF_SAMPLE if strokes else END_OF_SAMPLE
        if size % POINT_BYTES or not body.endswith(ending):
            raise _damaged(start, "has no end mark")
        words = np.frombuffer(body, "V4")[:-1]
        ends = np.flatnonzero(words == np.void(END_OF_STROKE))
        if len(ends) != strokes or (len(words) and not strokes):
            raise _damaged(start, f"does not hold the {strokes} strokes that it declares")
        # The tag is the character's GB code as a little-endian number, padded on either side.
        label = tag.replace(b"\0", b"")[::-1].decode("gb18030", "replace")
        yield PenRecord(label, _ink(words, ends))
        start += size


def _ink(words: Array, ends: Array) -> Ink:
    """The points among `words`, parted at the marks whose indices are `ends`."""
    points = np.full((len(words) - len(ends), 3), UNMEASURED)
    points[:, :2] = np.delete(words, ends).view("<i2").reshape(-1, 2)
    offsets = {0, *(end - marks for marks, end in enumerate(ends.tolist()))}  # no empty stroke
    return Ink(points, np.array(sorted(offsets), np.int64))


def _damaged(start: int, cause: str) -> InputError:
    return InputError(
        f"is damaged, or is not a POT file: the record at byte {start} {cause}",
        "文件不完整，或不是 POT 文件",
    )
