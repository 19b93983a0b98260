"""How a Word file's paragraphs and runs inherit their properties (ECMA-376, part 1, 17.7.2)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from docx.oxml.ns import nsmap, qn

Element = Any
OFF = ("0", "false", "off", "none", "nil")
LONGEST_CHAIN = 20  # styles that are based on one another: a damaged file may have a circle


def child(element: Element, path: str) -> Element:
    """The first at a path such as "w:pPr/w:ind", or None."""
    return None if element is None else element.find(path, nsmap)


@dataclass(frozen=True)
class Properties:
    """Elements such as w:pPr, the nearest first. Each property comes from the first with it."""

    sources: list[Element]

    def value(self, tag: str, *attributes: str) -> str | None:
        """The first of these attributes, or else of w:val, that such a child has."""
        for source in self.sources:
            if (found := child(source, f"w:{tag}")) is not None:
                for name in attributes or ("val",):
                    if (value := found.get(qn(f"w:{name}"))) is not None:
                        return str(value)
                if not attributes:
                    return "on"  # what a bare element means
        return None

    def number(self, tag: str, *attributes: str) -> float | None:
        value = self.value(tag, *attributes)
        return float(value) if value and value.lstrip("-").replace(".", "", 1).isdecimal() else None

    def is_on(self, tag: str) -> bool:
        return self.value(tag) not in (None, *OFF)


class Styles:
    def __init__(self, root: Element) -> None:
        self.root = root
        self.by_id = {style.get(qn("w:styleId")): style for style in root.iter(qn("w:style"))}
        self.usual = next(
            (
                name
                for name, style in self.by_id.items()
                if style.get(qn("w:type")) == "paragraph" and style.get(qn("w:default")) == "1"
            ),
            "Normal",
        )

    def chain(self, name: str | None, part: str) -> Iterator[Element]:
        """A `part`, such as "w:rPr", of a style and of each that it is based on."""
        for _ in range(LONGEST_CHAIN):
            if name is None or (style := self.by_id.get(name)) is None:
                return
            yield child(style, part)
            name = Properties([style]).value("basedOn")

    def of_paragraph(self, paragraph: Element, part: str = "pPr") -> list[Element]:
        """What its style, and then the document, say of paragraphs or of their runs."""
        name = Properties([child(paragraph, "w:pPr")]).value("pStyle") or self.usual
        default = child(self.root, f"w:docDefaults/w:{part}Default/w:{part}")
        return [*self.chain(name, f"w:{part}"), default]

    def of_run(self, run: Element, inherited: list[Element]) -> Properties:
        own = child(run, "w:rPr")
        sources = [own, *self.chain(Properties([own]).value("rStyle"), "w:rPr"), *inherited]
        return Properties([source for source in sources if source is not None])
