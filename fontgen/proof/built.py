"""What a finished font says of itself."""

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from fontTools.ttLib import TTFont, TTLibError

from fontgen.core.errors import InputError
from fontgen.fonts.names import CHINESE, ENGLISH, UNICODE_BMP, WINDOWS, Names, Terms


@dataclass(frozen=True)
class BuiltFont:
    data: bytes
    names: Names
    version: str
    terms: Terms
    characters: str
    """All that it has, in code point order."""


def read_font(path: Path) -> BuiltFont:
    data = path.read_bytes()
    try:
        font = TTFont(BytesIO(data))
        # Numbered names spare fontTools from working out a name for every glyph.
        font.setGlyphOrder([str(g) for g in range(font["maxp"].numGlyphs)])
        table, characters = font["name"], "".join(map(chr, sorted(font.getBestCmap())))
    except TTLibError as error:
        raise InputError(
            f"{path}: not a whole font ({error})", "字体文件不完整，请重新生成"
        ) from error

    def name(name_id: int, language: int = ENGLISH) -> str:
        record = table.getName(name_id, WINDOWS, UNICODE_BMP, language)
        if record is None:
            raise InputError(
                f"{path}: not a font that fontgen built", "这不是 fontgen 生成的字体，请重新生成"
            )
        return str(record)

    return BuiltFont(
        data,
        Names(name(1), name(1, CHINESE), name(6)),
        name(5).removeprefix("Version "),
        Terms(name(13), name(13, CHINESE)),
        characters,
    )


def excerpt(path: Path, text: str) -> bytes:
    """A font of the glyphs of `text` alone."""
    from fontTools.subset import Options, Subsetter  # slow to load, and most builds have one weight

    font, data = TTFont(BytesIO(path.read_bytes()), recalcTimestamp=False), BytesIO()
    options = Options(layout_features=[])
    options.drop_tables += ["meta"]  # or fontTools warns that it does not know the table
    subsetter = Subsetter(options)
    subsetter.populate(text=text)
    subsetter.subset(font)
    font.save(data)
    return data.getvalue()
