"""Which style an SVG element has: from its parent, attributes, style sheets and `style`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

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
}
OWN = {"display": "inline", "opacity": "1", "transform": "none"}
SELECTOR = re.compile(r"[-\w.#*\s>]{1,200}")  # types, classes and ids, and those of ancestors
SIMPLE = re.compile(r"[.#]?[-\w]+")
CHARACTERS = 2_000_000  # of different CSS: a second or two to parse
MATCHES = 1_000_000  # rules times elements


@dataclass(frozen=True)
class Rule:
    steps: tuple[frozenset[str], ...]
    """What the element must be, and then what its ancestors must, going outward."""
    weight: tuple[int, ...]
    declarations: tuple[Style, Style]
    """The ordinary, and the !important."""


class Styles:
    def __init__(self, root: Element) -> None:
        sheets = "\n".join(element.text or "" for element in root.iter("style"))
        inline = dict.fromkeys(element.get("style", "") for element in root.iter())
        check_limit(len(sheets) + sum(map(len, inline)), CHARACTERS, "characters of CSS")
        try:
            self._rules = sorted(_rules(sheets), key=lambda rule: rule.weight)
            self._inline = {text: _declarations(text) for text in inline}
        except (RecursionError, ValueError):
            raise InputError("has CSS that cannot be read") from None
        self._names = {element: _names(element) for element in root.iter()} if sheets else {}
        self._matches = 0

    def of(self, line: Sequence[Element], parent: Style) -> Style:
        """The style of the last of `line`, which runs from the root down."""
        self._matches += len(self._rules)
        check_limit(self._matches, MATCHES, "pairs of a CSS rule and an element")
        element, base = line[-1], {**parent, **OWN}
        given = {name: element.attrib[name].strip() for name in base if name in element.attrib}
        layers = [rule.declarations for rule in self._rules if self._applies(rule, line)]
        layers.append(self._inline[element.get("style", "")])
        for layer in zip(*layers, strict=True):
            for declarations in layer:
                given.update(declarations)
        return base | {k: v.lower() for k, v in given.items() if v not in ("", "inherit")}

    def _applies(self, rule: Rule, line: Sequence[Element]) -> bool:
        outward = (self._names[element] for element in reversed(line))
        if not rule.steps[0] <= next(outward):
            return False
        return all(any(step <= names for names in outward) for step in rule.steps[1:])


def _names(element: Element) -> set[str]:
    classes = (f".{name}" for name in element.get("class", "").split())
    return {element.tag, f"#{element.get('id', '')}", *classes}


def _rules(sheet: str) -> Iterator[Rule]:
    """At-rules, @import among them, are passed over."""
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True):
        if rule.type != "qualified-rule":
            continue
        declarations = _declarations(rule.content)
        for selector in tinycss2.serialize(rule.prelude).split(","):
            if SELECTOR.fullmatch(selector) and (steps := selector.replace(">", " ").split()):
                weight = (selector.count("#"), selector.count("."), len(SIMPLE.findall(selector)))
                outward = tuple(frozenset(SIMPLE.findall(step)) for step in reversed(steps))
                yield Rule(outward, weight, declarations)


def _declarations(source: object) -> tuple[Style, Style]:
    found: tuple[dict[str, str], dict[str, str]] = ({}, {})
    for item in tinycss2.parse_blocks_contents(source, skip_comments=True):
        if item.type == "declaration" and item.lower_name in INHERITED | OWN:
            found[item.important][item.lower_name] = tinycss2.serialize(item.value).strip()
    return found
