"""Which style an SVG element has: from its parent, attributes, style sheets and `style`."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import filterfalse
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from fontgen.core.errors import InputError
from fontgen.core.limits import check_limit

Style = Mapping[str, str]

INHERITED = {
    "fill": "black",
    "fill-opacity": "1",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-dasharray": "none",
    "visibility": "visible",
    "color": "black",
}
OWN = {
    "display": "inline",
    "opacity": "1",
    "background": "none",
    "background-color": "none",
    "mask": "none",
    "transform": "none",
    "transform-origin": "0 0",
    "transform-box": "view-box",
    "translate": "none",
    "rotate": "none",
    "scale": "none",
}
COSTLY = re.compile(r"[:~+]")  # pseudo-classes and siblings, whose work the limit does not count
CHARACTERS = 2_000_000  # of different CSS: a second or two to parse
MATCHES = 1_000_000  # rules times elements, with each look at an ancestor counted again


class Styles:
    def __init__(self, root: Element) -> None:
        sheets = "\n".join(element.text or "" for element in root.iter("style"))
        inline = dict.fromkeys(element.get("style", "") for element in root.iter())
        check_limit(len(sheets) + sum(map(len, inline)), CHARACTERS, "characters of CSS")
        self._matcher, self._rules, self._matches = cssselect2.Matcher(), 0, 0
        try:
            for selector, declarations in _rules(sheets):
                self._matcher.add_selector(selector, declarations)
                self._rules += 1
            self._inline = {text: _declarations(text) for text in inline}
        except RecursionError, ValueError, SyntaxError, MemoryError:
            raise InputError("has CSS that cannot be read", "无法理解其中的 CSS") from None
        count = self._count

        class Counted(cssselect2.ElementWrapper):
            @property
            def ancestors(self) -> tuple[Counted, ...]:
                above = (self.parent, *self.parent.ancestors) if self.parent else ()
                count(1)
                return above

        tree = Counted.from_xml_root(root).iter_subtree() if self._rules else ()
        self._wrappers = {wrapper.etree_element: wrapper for wrapper in tree}

    def of(self, element: Element, parent: Style) -> Style:
        """The element's style, given that of the element, or the <use>, in which it is drawn."""
        self._count(self._rules)
        base = {**parent, **OWN}
        given = {name: element.attrib[name].strip() for name in base if name in element.attrib}
        matched = self._matcher.match(self._wrappers[element]) if self._rules else []
        layers = [*(match[-1] for match in matched), self._inline[element.get("style", "")]]
        for layer in zip(*layers, strict=True):
            for declarations in layer:
                given.update(declarations)
        given = {k: v if k == "mask" else v.lower() for k, v in given.items()}  # an id has case
        return base | {k: v for k, v in given.items() if v not in ("", "inherit")}

    def _count(self, matches: int) -> None:
        self._matches += matches
        check_limit(self._matches, MATCHES, "pairs of a CSS rule and an element")


def _rules(sheet: str) -> Iterator[tuple[object, tuple[Style, Style]]]:
    """Each selector with its declarations. At-rules, @import among them, are passed over."""
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True):
        if rule.type == "qualified-rule":
            declarations = _declarations(rule.content)
            for text in filterfalse(COSTLY.search, tinycss2.serialize(rule.prelude).split(",")):
                with suppress(cssselect2.SelectorError):
                    yield from (
                        (one, declarations) for one in cssselect2.compile_selector_list(text)
                    )


def _declarations(source: object) -> tuple[Style, Style]:
    """The ordinary declarations, and the !important ones."""
    found: tuple[dict[str, str], dict[str, str]] = ({}, {})
    for item in tinycss2.parse_blocks_contents(source, skip_comments=True):
        if item.type == "declaration" and item.lower_name in INHERITED | OWN:
            found[item.important][item.lower_name] = tinycss2.serialize(item.value).strip()
    return found
