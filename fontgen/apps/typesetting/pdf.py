"""Pages as a PDF of real text, with the glyphs that it uses embedded.

The file is put together here, as ReportLab reaches only glyphs that have a code point, and
alternates have none.
"""

import hashlib
import zlib
from collections.abc import Mapping, Sequence
from itertools import accumulate

import numpy as np
import uharfbuzz as hb

from fontgen.apps.typesetting.layout import Line, Page, Setting
from fontgen.fonts.metrics import ASCENT, DESCENT, EM, EM_TOP

POINT = 72 / 25.4  # in a millimetre
BLOCK = 100  # the most mappings that a CMap may list at once
SYMBOLIC = 4  # a font descriptor's flag for glyphs beyond standard Latin
MODES = "HV"  # of writing; the second tells a reader that upright characters run down a column
TOP = complex(0.5, -0.88)  # ems from its origin to the point by which that mode places a glyph

Codes = Mapping[tuple[int, str], int]
"""The number in the PDF of each glyph, as it stands for a character."""


class _Objects(list[bytes]):
    def add(self, entries: str, stream: bytes | None = None) -> str:
        """Append a dictionary or a stream, and give the reference to it."""
        if stream is None:
            self.append(f"<<{entries}>>".encode())
        else:
            data = zlib.compress(stream)
            head = f"<<{entries}/Filter/FlateDecode/Length {len(data)}>>\nstream\n"
            self.append(head.encode() + data + b"\nendstream")
        return f"{len(self)} 0 R"

    def file(self, root: str) -> bytes:
        parts = [b"%PDF-1.5\n%\xe2\xe3\xcf\xd3\n"]
        parts += [b"%d 0 obj\n%s\nendobj\n" % entry for entry in enumerate(self, 1)]
        *starts, end = accumulate(map(len, parts))
        table = "".join(f"{start:010d} 00000 n \n" for start in starts)
        size = len(self) + 1
        tail = f"xref\n0 {size}\n0000000000 65535 f \n{table}trailer\n<</Size {size}/Root {root}>>"
        return b"".join(parts) + f"{tail}\nstartxref\n{end}\n%%EOF\n".encode()


def as_pdf(pages: Sequence[Page], font: hb.Font, setting: Setting) -> bytes:
    used = {pair for page in pages for line in page for pair in _pairs(line)}
    codes = {pair: code for code, pair in enumerate(sorted(used), 1)}
    width, height = (side * POINT for side in setting.paper.size)
    objects = _Objects()
    resources = f"/Resources<</Font<<{_add_fonts(objects, font, codes)}>>>>"
    drawings = ("".join(_text(line, codes, setting) for line in page) for page in pages)
    contents = [objects.add("", drawing.encode()) for drawing in drawings]
    tree = f"{len(objects) + len(pages) + 1} 0 R"  # follows the pages
    shared = f"/Type/Page/Parent {tree}/MediaBox[0 0 {width:.3f} {height:.3f}]{resources}"
    kids = [objects.add(f"{shared}/Contents {content}") for content in contents]
    objects.add(f"/Type/Pages/Count {len(kids)}/Kids[{' '.join(kids)}]")
    return objects.file(objects.add(f"/Type/Catalog/Pages {tree}/Lang(zh-Hans)"))


def _pairs(line: Line) -> list[tuple[int, str]]:
    return list(zip(line.glyphs.tolist(), line.text, strict=True))


def _utf16(text: str) -> str:
    return text.replace("\t", " ").encode("utf-16-be").hex()


def _text(line: Line, codes: Codes, setting: Setting) -> str:
    """ActualText keeps a line whole for searching, though each glyph is placed on its own."""
    upright = (line.axes.real > line.axes.imag) & setting.vertical
    origins = (line.origins + line.axes * TOP * upright).conj() + setting.paper.size[1] * 1j
    placed = (origins * POINT).tolist(), (line.axes.conj() * POINT).tolist(), upright.tolist()
    shown = "".join(
        f"{a.real:.2f} {a.imag:.2f} {-a.imag:.2f} {a.real:.2f} {z.real:.2f} {z.imag:.2f} Tm"
        f"/{MODES[mode]} 1 Tf<{codes[pair]:04x}>Tj\n"
        for pair, z, a, mode in zip(_pairs(line), *placed, strict=True)
    )
    return f"BT/Span<</ActualText<feff{_utf16(line.text)}>>>BDC\n{shown}EMC ET\n"


def _add_fonts(objects: _Objects, font: hb.Font, codes: Codes) -> str:
    """The entries for the font in each writing mode."""
    glyphs = [0, *(glyph for glyph, _ in codes)]
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(set(glyphs))
    wanted.layout_feature_tag_set.clear()
    wanted.flags = hb.SubsetFlags.RETAIN_GIDS
    subset = hb.subset(font.face, wanted).blob.data
    tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(subset).digest()[:6])
    name = f"/{tag}+{font.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME)}"
    descriptor = objects.add(
        f"/Type/FontDescriptor/FontName{name}/Flags {SYMBOLIC}/ItalicAngle 0/StemV 0"
        f"/FontBBox[0 {DESCENT} {EM} {ASCENT}]/Ascent {ASCENT}/Descent {DESCENT}/CapHeight {EM_TOP}"
        f"/FontFile2 {objects.add(f'/Length1 {len(subset)}', subset)}"
    )
    widths = " ".join(str(font.get_glyph_h_advance(glyph)) for glyph in glyphs)
    descendant = objects.add(
        f"/Type/Font/Subtype/CIDFontType2/BaseFont{name}/FontDescriptor {descriptor}"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
        f"/W[0[{widths}]]/CIDToGIDMap {objects.add('', np.array(glyphs, '>u2').tobytes())}"
    )
    shared = (
        f"/Type/Font/Subtype/Type0/BaseFont{name}/DescendantFonts[{descendant}]"
        f"/ToUnicode {objects.add('', _to_unicode(codes))}"
    )
    return "".join(f"/{m} {objects.add(f'{shared}/Encoding/Identity-{m}')}" for m in MODES)


def _to_unicode(codes: Codes) -> bytes:
    rows = [f"<{code:04x}><{_utf16(character)}>\n" for (_, character), code in codes.items()]
    blocks = (rows[start : start + BLOCK] for start in range(0, len(rows), BLOCK))
    return (
        "/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n"
        "/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n"
        "1 begincodespacerange<0000><ffff>endcodespacerange\n"
        + "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
        + "endcmap CMapName currentdict/CMap defineresource pop end end"
    ).encode()
