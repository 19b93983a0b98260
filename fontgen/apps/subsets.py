"""A font cut down to one text, for a browser."""

from collections import Counter
from collections.abc import Iterator
from io import BytesIO

import uharfbuzz as hb

MOST_TAKES = 8  # of any character in a font
NAME_IDS = (1, 2, 4, 6)  # a browser reads no more


def subset(font: hb.Font, text: str) -> bytes:
    """A character keeps only as many of its alternates as it has repeats."""
    counts = Counter(c for c in text if font.get_nominal_glyph(ord(c)))
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(set(map(ord, counts)))
    wanted.glyph_set.update(set(_glyphs(font, counts + Counter("'" * counts["’"]))))
    wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE
    wanted.layout_feature_tag_set.clear()
    wanted.layout_feature_tag_set.invert()
    wanted.name_id_set.set(hb.Set(set(NAME_IDS)))
    return hb.subset(font.face, wanted).blob.data


def as_woff2(font: bytes) -> bytes:
    from fontTools.ttLib import woff2  # slow to import

    woff2.compress(BytesIO(font), packed := BytesIO())
    return packed.getvalue()


def _glyphs(font: hb.Font, counts: Counter[str]) -> Iterator[int]:
    for character, count in counts.items():
        for direction in "ltr", "ttb":
            buffer = hb.Buffer()
            buffer.add_str(character * min(count, MOST_TAKES))
            buffer.direction, buffer.script = direction, "Hani"
            hb.shape(font, buffer)
            yield from (glyph.codepoint for glyph in buffer.glyph_infos)
