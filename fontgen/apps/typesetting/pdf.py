"""Pages as a PDF: paper, ink, and under the ink the text, unseen, for searching and copying.

The file is put together here, as ReportLab would take longer to spell a page's numbers than all
the rest takes, and can set no text without a font that has it.
"""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate

from fontgen.apps.typesetting.layout import Page
from fontgen.apps.typesetting.pdf_ink import TONE_STATES, ink_operators
from fontgen.apps.typesetting.setting import RULE_COLOURS, RULE_WIDTH, Colour, Setting
from fontgen.apps.typesetting.strokes import Strokes

POINT = 72 / 25.4  # in a millimetre
PER_FONT = 100  # characters: a CMap may list no more at once
FIRST_CODE = 33  # 32 would be taken for a space
BASELINE = 0.38  # ems below the middle of a character


class _Objects(list[bytes]):
    def __init__(self, effort: int) -> None:
        self.effort = effort

    def add(self, entries: str, stream: bytes | None = None) -> str:
        """Append a dictionary or a stream, and give the reference to it."""
        if stream is None:
            self.append(f"<<{entries}>>".encode())
        else:
            packed = "/Filter" in entries
            data = stream if packed else zlib.compress(stream, self.effort)
            entries += "" if packed else "/Filter/FlateDecode"
            head = f"<<{entries}/Length {len(data)}>>\nstream\n"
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


def as_pdf(
    pages: Sequence[Page], strokes: Iterable[Strokes], setting: Setting, effort: int = 4
) -> bytes:
    """`effort` is zlib's level: a higher one takes five times as long, and saves a tenth."""
    characters = sorted({c for page in pages for line in page.lines for c in line.text})
    objects = _Objects(effort)
    resources = f"/ExtGState<<{TONE_STATES}>>/Font<<{''.join(_add_fonts(objects, characters))}>>"
    if picture := setting.picture:
        image = f"/Subtype/Image/Width {picture.pixels[0]}/Height {picture.pixels[1]}"
        image += "/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode"
        resources += f"/XObject<</Paper {objects.add(image, picture.jpeg)}>>"
    width, height = (side * POINT for side in setting.sheet)
    start = f"{POINT:.5f} 0 0 {-POINT:.5f} 0 {height:.3f} cm\n{_paper(setting)}"
    start += f"{_colour(setting.ink)} rg\n"
    numbers = {character: k for k, character in enumerate(characters)}
    contents = [
        objects.add(
            "", (start + _text(page, numbers, setting)).encode() + ink_operators(ink, setting.size)
        )
        for page, ink in zip(pages, strokes, strict=True)
    ]
    shared = f"/MediaBox[0 0 {width:.3f} {height:.3f}]/Resources {objects.add(resources)}"
    tree = f"{len(objects) + len(pages) + 1} 0 R"  # follows the pages
    kids = [objects.add(f"/Type/Page/Parent {tree}{shared}/Contents {c}") for c in contents]
    objects.add(f"/Type/Pages/Count {len(kids)}/Kids[{' '.join(kids)}]")
    return objects.file(objects.add(f"/Type/Catalog/Pages {tree}/Lang(zh)"))


def _colour(colour: Colour) -> str:
    return " ".join(f"{level / 255:.3f}" for level in colour)


def _paper(setting: Setting) -> str:
    width, height = setting.sheet
    if setting.picture:
        return f"q {width:.3f} 0 0 {-height:.3f} 0 {height:.3f} cm/Paper Do Q\n"
    lines = "".join(
        f"{a.real:.2f} {a.imag:.2f} m {b.real:.2f} {b.imag:.2f} l\n" for a, b in setting.rules
    )
    return lines and f"{_colour(RULE_COLOURS[setting.ruling])} RG {RULE_WIDTH} w\n{lines}S\n"


def _text(page: Page, numbers: Mapping[str, int], setting: Setting) -> str:
    """Each character is a blank glyph, as long as its room in the line."""
    shown, up = [], -1j * setting.along
    for line in page.lines:
        origins = setting.on_paper(line.starts + 1j * (line.middles.imag.mean() + BASELINE))
        ways = setting.along * line.advances.clip(0.01)
        for character, z, a in zip(line.text, origins.tolist(), ways.tolist(), strict=True):
            font, code = divmod(numbers[character], PER_FONT)
            shown.append(
                f"{a.real:.2f} {a.imag:.2f} {up.real:.2f} {up.imag:.2f} {z.real:.2f} {z.imag:.2f} "
                f"Tm/F{font} 1 Tf<{FIRST_CODE + code:02x}>Tj\n"
            )
    return f"BT\n{''.join(shown)}ET\n"


def _add_fonts(objects: _Objects, characters: Sequence[str]) -> Iterator[str]:
    """Type 3 fonts, whose one glyph draws nothing. They give away none of the writer's font."""
    blank = objects.add("", b"1000 0 0 -120 1000 880 d1")
    for number, start in enumerate(range(0, len(characters), PER_FONT)):
        own = characters[start : start + PER_FONT]
        font = objects.add(
            "/Type/Font/Subtype/Type3/FontBBox[0 -120 1000 880]/FontMatrix[.001 0 0 .001 0 0]"
            f"/CharProcs<</blank {blank}>>/FirstChar {FIRST_CODE}"
            f"/LastChar {FIRST_CODE + len(own) - 1}/Widths[{' 1000' * len(own)}]"
            f"/Encoding<</Differences[{FIRST_CODE}{'/blank' * len(own)}]>>"
            f"/ToUnicode {objects.add('', _to_unicode(own))}"
        )
        yield f"/F{number} {font}"


def _to_unicode(characters: Sequence[str]) -> bytes:
    spelt = (character.replace("\t", " ").encode("utf-16-be").hex() for character in characters)
    rows = "".join(f"<{code:02x}><{utf16}>\n" for code, utf16 in enumerate(spelt, FIRST_CODE))
    return (
        "/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n"
        "/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n"
        "1 begincodespacerange<00><ff>endcodespacerange\n"
        f"{len(characters)} beginbfchar\n{rows}endbfchar\n"
        "endcmap CMapName currentdict/CMap defineresource pop end end"
    ).encode()
