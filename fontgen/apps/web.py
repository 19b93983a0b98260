"""`fontgen web`: a WOFF2 of the characters of some files, and the CSS that loads it."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

import uharfbuzz as hb
from bs4 import BeautifulSoup
from tinycss2.serializer import serialize_string_value

from fontgen.apps.built_files import named, output_of
from fontgen.apps.subsets import as_woff2, subset
from fontgen.apps.targets import check_place, targets
from fontgen.apps.typesetting.documents.read import MARKDOWN, from_stream
from fontgen.characters.charset import read_text
from fontgen.core.atomic import write_atomically
from fontgen.core.choices import Weight
from fontgen.core.errors import InputError
from fontgen.core.output_files import OUTPUT, STYLES, font_names_of
from fontgen.core.sample import is_character
from fontgen.fonts.tables import WEIGHT_CLASSES

HTML = (".html", ".htm", ".xhtml")
SHOWN_ATTRIBUTES = ("placeholder", "value", "alt")


def make_web_font(
    writer: str, files: Sequence[Path], weight: Weight, out: Path, force: bool
) -> str:
    """Write the two files, and say what was written."""
    check_place(out, [".woff2"])
    place = out.resolve()
    real = map(str.casefold, font_names_of(place.parent.name))
    if place.parent.parent == OUTPUT.resolve() and place.name.casefold() in real:
        raise InputError(f"{out}: is the name of a whole font", "这是完整字体的文件名，请换一个")
    font, text = _font(writer, weight), "\n".join(map(_text_of, files))
    lacking = [
        c for c in dict.fromkeys(text) if is_character(c) and not font.get_nominal_glyph(ord(c))
    ]
    if not (shown := {c for c in text if font.get_nominal_glyph(ord(c))}):
        raise InputError(
            "web: the font has none of these files' characters", "文件中没有字体里的字"
        )
    css = out.with_suffix(".css")
    for path in out, css:
        targets(path, 1, force)
    write_atomically(out, data := as_woff2(subset(font, text)))
    write_atomically(css, _css(font, weight, out.name).encode())
    note = f"\n  Not in the font 字体中没有: {named(lacking)}" if lacking else ""
    return f"{out}, {css}: {len(shown):,} characters 个字符, {len(data) / 1000:,.1f} kB{note}"


def _font(writer: str, weight: Weight) -> hb.Font:
    stem = f"{writer}{STYLES[weight]}"
    for path in (output_of(writer) / f"{stem}{suffix}" for suffix in (".ttf", ".otf")):
        if path.is_file() and (face := hb.Face(path.read_bytes())).glyph_count:
            return hb.Font(face)
    raise InputError(
        f"{OUTPUT / writer / stem}.ttf: is missing or damaged; run `fontgen build` with ttf among "
        f"`formats` and {weight} among `weights`",
        "没有这个字体文件，请这样设置后重新生成",
    )


def _text_of(path: Path) -> str:
    """What a browser would show of HTML, and all of any other text."""
    if path.suffix.lower() in (".docx", *MARKDOWN):
        with path.open("rb") as file:
            return from_stream(file, str(path)).text
    if path.suffix.lower() not in HTML:
        return read_text(path)
    page = BeautifulSoup(read_text(path), "html.parser")
    values = (tag.get(name) for tag in page.find_all() for name in SHOWN_ATTRIBUTES)
    return "\n".join([page.get_text(), *map(str, filter(None, values))])


def _css(font: hb.Font, weight: Weight, file: str) -> str:
    names = hb.OTNameIdPredefined
    name = font.face.get_name(names.TYPOGRAPHIC_FAMILY) or font.face.get_name(names.FONT_FAMILY)
    family = '"' + serialize_string_value(name).replace("<", r"\3c ") + '"'
    return f"""@font-face {{
  font-family: {family};
  font-weight: {WEIGHT_CLASSES[weight]};
  font-display: swap;
  src: url("./{quote(file)}") format("woff2");
}}

.handwritten {{
  font-family: {family}, cursive;
  font-feature-settings: "palt";
}}
"""
