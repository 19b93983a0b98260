"""XML, read safely: no entity is expanded, nothing is fetched, and size is limited."""

from contextlib import suppress
from xml.etree.ElementTree import Element, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, XMLParser

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.limits import check_limit
from fontgen.core.user_files import decoded

TREE_ELEMENTS = 500_000  # all of GB2312 as InkML, with a view of each stroke, has 160,000
NAMESPACE = 1_000  # characters: each element's name repeats it


def parse(data: bytes, target: object) -> None:
    """Call the `start`, `data` and `end` of `target`. Its InputError gains the line's number."""
    parser = XMLParser(target=target)
    expat = parser.parser
    expat.specified_attributes = True  # a DOCTYPE's defaults would be copied into every element
    expat.StartNamespaceDeclHandler = lambda _, uri: check_limit(
        len(uri or ""), NAMESPACE, "characters in a namespace"
    )
    text = decoded(data)  # Expat itself reads no GBK
    try:
        parser.feed(text)
        parser.close()
    except InputError as error:
        line = expat.CurrentLineNumber
        raise InputError(f"line {line}: {error.en}", f"第 {line} 行：{error.zh}") from None
    except DefusedXmlException:
        raise InputError(
            "declares XML entities, which are not expanded: remove them",
            "文件声明了 XML 实体，请删去它们",
        ) from None
    except ParseError as error:
        raise InputError(f"is cut off, or is not XML: {error}", "文件不完整，或不是 XML") from None


def root_of(data: bytes) -> str:
    """The name of the first element, for which the rest is not read."""
    first = _First()
    with suppress(_Found):
        parse(data, first)
    return first.tag


def tree_of(data: bytes, root: str, kind: str) -> Element:
    """Names of elements and attributes lose their namespaces: `xml:id` becomes `id`."""
    parse(data, tree := _Tree())
    if (top := tree.builder.close()).tag != root:
        raise InputError(
            f"is not {kind}: it starts with <{top.tag[:40]}>",
            f"内容与扩展名不符：它以 <{top.tag[:40]}> 开头",
        )
    return top


def ids_of(root: Element) -> dict[str, Element]:
    """Of two elements with one id, the first holds."""
    return {name: found for found in reversed(list(root.iter())) if (name := found.get("id"))}


def local(name: str) -> str:
    return name.rpartition("}")[2]


def number(text: str | None, what: str) -> float:
    """The value that `text` spells, if arithmetic on it is safe."""
    if text is None:
        raise InputError(f"{what} is missing", "缺少一个必需的数值")
    try:
        if abs(value := float(text)) <= limits.MAGNITUDE:
            return value
    except ValueError:
        pass
    raise InputError(
        f"{what} is {text[:20]!r}, which is not a usable number", f"{text[:20]!r} 不是有效的数字"
    )


class _Found(Exception):
    """Stops the parser."""


class _First:
    tag = ""

    def start(self, tag: str, _: dict[str, str]) -> None:
        self.tag = local(tag)
        raise _Found


class _Tree:
    def __init__(self) -> None:
        self.builder = TreeBuilder()
        self.data = self.builder.data
        self._depth = self._elements = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._elements += 1
        check_limit(self._depth, limits.NESTING, "levels of nesting")
        check_limit(self._elements, TREE_ELEMENTS, "elements")
        # Inkscape's sodipodi:cx, say, must not take the place of cx.
        names = sorted(attributes, key=lambda name: "}" not in name)
        self.builder.start(local(tag), {local(name): attributes[name] for name in names})

    def end(self, tag: str) -> None:
        self._depth -= 1
        self.builder.end(local(tag))
