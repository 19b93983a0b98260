"""Markdown as a document, by way of HTML, a few of whose tags it may hold itself."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from html import escape
from typing import Any

from bs4 import BeautifulSoup, NavigableString, Tag
from markdown_it import MarkdownIt

from fontgen.apps.typesetting.documents.document import (
    BULLET,
    CENTRE,
    LEFT,
    RIGHT,
    Block,
    Cell,
    Document,
    Lost,
    Paragraph,
    Span,
    Style,
    Table,
    paragraphs_of,
    plain_form,
)
from fontgen.core.errors import InputError

INDENT = 2.0  # of a quotation, or of a paragraph that Markdown takes for code
HANGING = 1.5  # of a list's item
DEEPEST = 100  # levels of lists and quotations, where markdown-it would stop at 20
HEADINGS = {"h1": 1.4, "h2": 1.2, "h3": 1.08, "h4": 1.0, "h5": 1.0, "h6": 1.0}
STYLES = {
    **dict.fromkeys(["b", "strong", "th", *HEADINGS], Style.BOLD),
    **dict.fromkeys(["u", "ins"], Style.UNDERLINE),
    **dict.fromkeys(["s", "del"], Style.STRUCK),
    "sup": Style.RAISED,
    "sub": Style.LOWERED,
}
LOST = {
    "img": Lost.PICTURES,
    "em": Lost.ITALICS,
    "i": Lost.ITALICS,
    "a": Lost.LINKS,
    "hr": Lost.DIVIDERS,
    "font": Lost.COLOURS,
    "mark": Lost.COLOURS,
}
BLOCKS = {"p", "div", "center", "blockquote", "pre", "ul", "ol", "li", "hr", *HEADINGS}
KNOWN = "|".join(sorted({*STYLES, *LOST, *BLOCKS, "br", "span", "code", "table", "tr", "td"}))
ATTRIBUTE = r"""\s+[\w-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]+)"""
NOT_A_TAG = re.compile(rf"<(?!!--|/?(?:{KNOWN}|thead|tbody)(?:{ATTRIBUTE})*\s*/?>)", re.IGNORECASE)
ALIGNMENT = re.compile(r"align\W+(left|center|right)", re.IGNORECASE)
ALIGNMENTS = {"left": LEFT, "center": CENTRE, "right": RIGHT}
WIDE_INDENT = re.compile("^\u3000", re.MULTILINE)  # which Markdown would strip
MISSED_BOLD = re.compile(r"\*\*([^*\s][^*]*)\*\*")  # CommonMark's rule fails **注意：**请


def from_markdown(text: str) -> Document:
    parser = MarkdownIt("commonmark", {"maxNesting": DEEPEST}).enable(["table", "strikethrough"])
    for kind in "text", "softbreak", "hardbreak", "html_inline", "html_block":
        parser.add_render_rule(kind, _rendered)
    html = parser.render(WIDE_INDENT.sub("&#x3000;", plain_form(text).replace("\f", "\n")))
    try:
        soup, walker = BeautifulSoup(html, "html.parser"), _Walker()
        blocks = walker.blocks_in(soup, Paragraph())
    except RecursionError:
        raise InputError("has tags that are nested too deeply", "标签嵌套过深") from None
    lost = {LOST[tag.name] for tag in soup.find_all(list(LOST))}
    lost |= {Lost.MERGED_ROWS} if soup.find(rowspan=True) else set()
    lost |= {Lost.NESTED_TABLES} if soup.select_one("table table") else set()
    return Document(blocks, lost)


def _rendered(_: object, tokens: Any, index: int, *__: object) -> str:
    """A line end stays one, and what only looks like a tag, such as <name>, stays text."""
    token = tokens[index]
    if token.type == "text":
        return MISSED_BOLD.sub(r"<b>\1</b>", escape(token.content))
    return "<br>" if token.type.endswith("break") else NOT_A_TAG.sub("&lt;", token.content)


@dataclass
class _Walker:
    blocks: list[Block] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)
    label: str = ""
    """Of a list's item, until its first paragraph takes it."""

    def blocks_in(self, tag: Tag, shape: Paragraph) -> list[Block]:
        self._walk(tag, shape, STYLES.get(tag.name, Style.PLAIN))
        self._end_paragraph(shape)
        return self.blocks

    def _walk(self, parent: Tag, shape: Paragraph, style: Style) -> None:
        number = int(start) if (start := str(parent.get("start"))).isdecimal() else 1
        for node in parent.children:
            if type(node) is NavigableString:  # and no comment
                self._add_text(node, style)
            elif not isinstance(node, Tag):
                continue
            elif node.name == "br":
                self.spans.append(("\n", style))
            elif node.name == "table":
                self._end_paragraph(shape)
                self.blocks.append(_table(node))
            elif node.name in BLOCKS:
                self._end_paragraph(shape)
                if node.name == "li":
                    self.label, number = f"{number}." if parent.name == "ol" else BULLET, number + 1
                self._add_block(node, _shape_of(node, shape), style)
            else:
                self._walk(node, shape, style | STYLES.get(node.name, Style.PLAIN))

    def _add_text(self, text: NavigableString, style: Style) -> None:
        if text.find_parent("pre"):
            self.spans.append((str(text), style))
        elif words := re.sub("[ \n]+", " ", text if self.spans else text.lstrip(" \n")):
            self.spans.append((words, style))

    def _add_block(self, tag: Tag, shape: Paragraph, style: Style) -> None:
        """A blank line parts two paragraphs where no indent does."""
        before = tag.find_previous_sibling()
        running = tag.name == "p" and before and before.name == "p" and shape == Paragraph()
        if tag.name == "hr" or (running and not tag.get_text().startswith(("\u3000", "\xa0"))):
            self.blocks.append(Paragraph())
        self._walk(tag, shape, style | STYLES.get(tag.name, Style.PLAIN))
        self._end_paragraph(shape, even_empty=tag.name == "li" and bool(self.label))

    def _end_paragraph(self, shape: Paragraph, even_empty: bool = False) -> None:
        if self.spans or even_empty:
            shape = replace(shape, label=self.label, first=-HANGING) if self.label else shape
            self.blocks.append(shape.saying(self.spans))
            self.spans, self.label = [], ""


def _shape_of(tag: Tag, outer: Paragraph) -> Paragraph:
    said = ALIGNMENT.search(f"align={tag.get('align')} {tag.get('style')}")
    unsaid = CENTRE if tag.name in ("center", "h1") else outer.align
    return replace(
        outer,
        align=ALIGNMENTS[said[1].lower()] if said else unsaid,
        left=outer.left + {"li": HANGING, "blockquote": INDENT}.get(tag.name, 0),
        first=INDENT * (tag.name == "pre"),
        scale=HEADINGS.get(tag.name, outer.scale),
    )


def _table(table: Tag) -> Table:
    """Each column is as wide as its longest text needs, but none crowds out the rest."""
    own = (row for row in table.find_all("tr") if row.find_parent("table") is table)
    rows = [list(_cells(row)) for row in own]
    lengths: dict[int, int] = {}
    for row in rows:
        column = 0
        for cell in row:
            longest = max((len(p.text) for p in cell.paragraphs), default=0) * (cell.span == 1)
            lengths[column] = max(lengths.get(column, 0), longest)
            column += cell.span
    count = max((sum(cell.span for cell in row) for row in rows), default=0)
    return Table(rows, [(lengths.get(k, 0) + 2) ** 0.7 for k in range(count)])


def _cells(row: Tag) -> Iterator[Cell]:
    for cell in row.find_all(["th", "td"], recursive=False):
        blocks = _Walker().blocks_in(cell, _shape_of(cell, Paragraph()))
        span = re.fullmatch("[1-9][0-9]?", str(cell.get("colspan")))
        yield Cell(list(paragraphs_of(blocks)), int(span[0]) if span else 1)
