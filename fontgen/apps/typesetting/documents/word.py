"""A .docx as a document. It reads as it would print, with tracked changes accepted."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.exceptions import OpcError
from docx.oxml.exceptions import XmlchemyError
from docx.oxml.ns import qn
from lxml.etree import LxmlError, QName

from fontgen.apps.typesetting.breaks import BLANKS
from fontgen.apps.typesetting.documents.document import (
    CENTRE,
    LEFT,
    RIGHT,
    Block,
    Cell,
    Document,
    Lost,
    PageBreak,
    Paragraph,
    Span,
    Style,
    Table,
    paragraphs_of,
    plain_form,
)
from fontgen.apps.typesetting.documents.word_lists import Lists
from fontgen.apps.typesetting.documents.word_properties import (
    OFF,
    Element,
    Properties,
    Styles,
    child,
)
from fontgen.core.errors import InputError
from fontgen.core.zip_damage import ZIP_DAMAGE

UNPACKED_BYTES = 200_000_000  # in all
XML_BYTES = 20_000_000  # of its text and markup: a hundred for each character that may be written
DAMAGE = (*ZIP_DAMAGE, OpcError, LxmlError)
NOT_WORD = (KeyError, AttributeError, TypeError, XmlchemyError)  # from python-docx
USUAL_SIZE = 20  # half-points, where a file states none
TWIPS = 10  # in a half-point
SIZE_POWER = 0.6  # a hand enlarges a title less than print does
MOST_COLUMNS = 63  # Word's own limit
ALIGNMENTS = {"center": CENTRE, "right": RIGHT, "end": RIGHT}
BLANK_WIDTHS = {" ": 0.5, "\u3000": 1.0, "\t": 2.0}
CHARACTERS = {"tab": "\t", "ptab": "\t", "cr": "\n", "noBreakHyphen": "-"}
STYLES = {"b": Style.BOLD, "u": Style.UNDERLINE, "strike": Style.STRUCK, "dstrike": Style.STRUCK}
SCRIPTS = {"superscript": Style.RAISED, "subscript": Style.LOWERED}
WRAPPERS = (
    "sdt",
    "sdtContent",
    "customXml",
    "smartTag",
    "hyperlink",
    "fldSimple",
    "ins",
    "moveTo",
    "dir",
    "bdo",
)
LOST = {
    **dict.fromkeys(["drawing", "pict", "object"], Lost.PICTURES),
    **dict.fromkeys(["footnoteReference", "endnoteReference", "commentReference"], Lost.NOTES),
    "oMath": Lost.EQUATIONS,
    "ruby": Lost.EMPHASIS_MARKS,
    "sym": Lost.SYMBOLS,
    "hyperlink": Lost.LINKS,
    "vMerge": Lost.MERGED_ROWS,
}
LOST_PROPERTIES = {"i": Lost.ITALICS, "highlight": Lost.COLOURS, "em": Lost.EMPHASIS_MARKS}


def from_word(data: bytes) -> Document:
    try:
        _check_size(data)
        file = docx.Document(BytesIO(data))
        parts = [(r.reltype, r.target_part) for r in file.part.rels.values() if not r.is_external]
        numbering = dict(parts).get(RELATIONSHIP_TYPE.NUMBERING)
        body, styles = file.element.body, Styles(file.styles.element)
        reader = _Reader(body, styles, Lists(numbering and numbering.element))
        edges = (RELATIONSHIP_TYPE.HEADER, RELATIONSHIP_TYPE.FOOTER)
        if any(kind in edges and part.element.xpath("//w:t") for kind, part in parts):
            reader.lost.add(Lost.HEADERS)
        return Document(list(reader.blocks(body)), reader.lost, reader.measure)
    except (*DAMAGE, *NOT_WORD):
        raise InputError(
            "is damaged, or is not a .docx; open it and save it again as one",
            "文件已损坏或不是 .docx，请打开后另存为 .docx",
        ) from None


def _check_size(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        sizes = {member.filename: member.file_size for member in archive.infolist()}
    markup = sum(size for name, size in sizes.items() if name.endswith(".xml"))
    if markup > XML_BYTES or sum(sizes.values()) > UNPACKED_BYTES:
        raise InputError("is too large once unpacked; write it in parts", "文档过大，请分几次写")


def _within(parent: Element, *names: str) -> Iterator[Element]:
    """The children of those names, also inside links, fields, controls and insertions."""
    for element in parent.iterchildren("{*}*"):
        if (name := QName(element).localname) in names and element.tag == qn(f"w:{name}"):
            yield element
        elif name in WRAPPERS:
            yield from _within(element, *names)


def _text_of(run: Element) -> str:
    parts = []
    for element in _within(run, "t", "br", "ruby", *CHARACTERS):
        if (name := QName(element).localname) == "br":
            parts.append("\f" if element.get(qn("w:type")) == "page" else "\n")
        elif name == "ruby":
            parts += map(_text_of, _within(child(element, "w:rubyBase"), "r"))
        else:
            parts.append(CHARACTERS.get(name, element.text or ""))
    return "".join(parts)


class _Reader:
    def __init__(self, body: Element, styles: Styles, lists: Lists) -> None:
        self.styles, self.lists = styles, lists
        self.lost = {LOST[QName(e).localname] for e in body.iter(*(f"{{*}}{tag}" for tag in LOST))}
        sizes: Counter[float] = Counter()
        for paragraph in body.iter(qn("w:p")):
            sizes.update(self._sizes(paragraph))
        self.size = max(sizes, key=sizes.__getitem__, default=USUAL_SIZE)
        """Of the body text, in half-points."""
        page = Properties([child(body, "w:sectPr")])
        margins = sum(page.number("pgMar", side) or 0 for side in ("left", "right"))
        self.measure = ((page.number("pgSz", "w") or 0) - margins) / TWIPS / self.size
        if any((Properties([s]).number("cols", "num") or 1) > 1 for s in body.iter(qn("w:sectPr"))):
            self.lost.add(Lost.COLUMNS)

    def blocks(self, parent: Element) -> Iterator[Block]:
        for element in _within(parent, "p", "tbl"):
            if element.tag == qn("w:p"):
                yield from self._paragraphs(element)
            else:
                yield self._table(element)

    def _runs(self, paragraph: Element) -> Iterator[tuple[str, Properties]]:
        inherited = self.styles.of_paragraph(paragraph, "rPr")
        for run in _within(paragraph, "r"):
            properties = self.styles.of_run(run, inherited)
            if (text := _text_of(run)) and not properties.is_on("vanish"):
                yield text, properties

    def _sizes(self, paragraph: Element) -> Counter[float]:
        """How many of its characters have each size."""
        sizes: Counter[float] = Counter()
        for text, properties in self._runs(paragraph):
            sizes[max(properties.number("sz") or USUAL_SIZE, 1)] += len(text)
        return sizes

    def _style(self, run: Properties) -> Style:
        self.lost |= {lost for tag, lost in LOST_PROPERTIES.items() if run.is_on(tag)}
        if run.value("color") not in (None, "auto", "000000"):
            self.lost.add(Lost.COLOURS)
        style = SCRIPTS.get(run.value("vertAlign") or "", Style.PLAIN)
        return Style(style | sum({flag for tag, flag in STYLES.items() if run.is_on(tag)}))

    def _paragraphs(self, element: Element) -> Iterator[Block]:
        """One, unless it has page breaks."""
        own, inherited = child(element, "w:pPr"), self.styles.of_paragraph(element)
        pages: list[list[Span]] = [[]]
        for text, run in self._runs(element):
            first, *rest = ((part, self._style(run)) for part in text.split("\f"))
            pages[-1].append(first)
            pages += [[span] for span in rest]
        if child(own, "w:rPr/w:del") is not None and pages == [[]]:
            return
        shape = self._shape(element, own, inherited)
        if Properties([own, *inherited]).is_on("pageBreakBefore"):
            yield PageBreak()
        for number, spans in enumerate(pages):
            if number:
                yield PageBreak()
            if (paragraph := shape.saying(spans)).text or len(pages) == 1:
                yield _blanks_as_indent(paragraph)
        section = child(own, "w:sectPr")
        if section is not None and Properties([section]).value("type") != "continuous":
            yield PageBreak()

    def _shape(self, element: Element, own: Element, inherited: list[Element]) -> Paragraph:
        numbering = Properties([child(source, "w:numPr") for source in (own, *inherited)])
        label, level = self.lists.next_item(numbering)
        sources = [own, level, *inherited]

        def indent(*names: str) -> float:
            """From the nearest source with any. A count of characters outranks a length."""
            for source in (Properties([source]) for source in sources):
                for unit, end in (100, "Chars"), (TWIPS * self.size, ""):
                    for name in names:
                        length = source.number("ind", name + end)
                        if length or (length == 0 and not end):
                            return length / unit * (-1 if name == "hanging" else 1)
            return 0

        size = max(sizes := self._sizes(element), key=sizes.__getitem__, default=self.size)
        return Paragraph(
            align=ALIGNMENTS.get(Properties(sources).value("jc") or "", LEFT),
            left=indent("left", "start"),
            right=indent("right", "end"),
            first=indent("hanging", "firstLine"),
            label=plain_form(label),
            scale=(size / self.size) ** SIZE_POWER,
        )

    def _table(self, table: Element) -> Table:
        rows = [[self._cell(c) for c in _within(row, "tc")] for row in _within(table, "tr")]
        grid = table.findall(f"{qn('w:tblGrid')}/{qn('w:gridCol')}")
        widths = [max(float(column.get(qn("w:w"), 1)), 1) for column in grid]
        if len(widths) < (count := max((sum(c.span for c in row) for row in rows), default=0)):
            widths = [1.0] * count
        style = Properties([child(table, "w:tblPr")]).value("tblStyle")
        sources = [table, *(s for s in self.styles.chain(style, ".") if s is not None)]
        borders = (b for s in sources for b in s.iter(qn("w:tblBorders"), qn("w:tcBorders")))
        ruled = any(side.get(qn("w:val")) not in OFF for sides in borders for side in sides)
        return Table(rows, widths, ruled)

    def _cell(self, cell: Element) -> Cell:
        blocks = list(self.blocks(cell))
        if any(isinstance(block, Table) for block in blocks):
            self.lost.add(Lost.NESTED_TABLES)
        span = Properties([child(cell, "w:tcPr")]).number("gridSpan") or 1
        return Cell(list(paragraphs_of(blocks)), min(max(int(span), 1), MOST_COLUMNS))


def _blanks_as_indent(paragraph: Paragraph) -> Paragraph:
    """People push a signature across with spaces, and a written line holds fewer characters."""
    count = len(paragraph.text) - len(paragraph.text.lstrip(BLANKS))
    if paragraph.label or any(style & Style.UNDERLINE for style in paragraph.styles[:count]):
        return paragraph
    first = paragraph.first + sum(BLANK_WIDTHS[blank] for blank in paragraph.text[:count])
    text, styles = paragraph.text[count:], paragraph.styles[count:]
    return replace(paragraph, text=text, styles=styles, first=first)
