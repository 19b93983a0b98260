"""What a font is called and what it says of its origin, with every default."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass

from fontgen.core.choices import Region, Weight
from fontgen.core.errors import InputError

LONGEST_FAMILY = 31  # UTF-16 units: Windows keeps a face name in 32, the last for its terminator
MARK_DIGITS = 6  # hex digits that tell writers apart: two collide once in 17 million
WINDOWS, UNICODE_BMP, ENGLISH, CHINESE = 3, 1, 0x409, 0x804  # platform, encoding, languages
TRADITIONAL = {Region.CN: (), Region.TW: (0x404, 0xC04), Region.HK: (0xC04, 0x404)}
"""The languages that get the Chinese names as well: Taiwan's and Hong Kong's."""
PREFIX = "Fontgen "
SUFFIXES = {
    Region.CN: ("", "手写体"),
    Region.TW: (" TC", "手寫體"),
    Region.HK: (" HK", "港式手寫體"),
}
"""Of the default names, so that one writer's fonts for two regions can both be installed."""
DEFAULT_SONG = "Noto Serif CJK"


@dataclass(frozen=True)
class Names:
    family: str
    """In font menus; ASCII."""
    family_zh: str
    """In font menus on Chinese systems."""
    postscript: str
    """What a system tells installed fonts apart by; differs for each writer and weight."""
    weight: Weight = Weight.REGULAR
    region: Region = Region.CN

    @property
    def style(self) -> str:
        return self.weight.capitalize()

    def records(self, language: int) -> dict[int, str]:
        """Name IDs 1, 2 and 4, and for Light 16 and 17 as well.

        IDs 1 and 2 link Regular to Bold, and know no other weight. Light is a family of its own
        there, and joins the others by 16 and 17.
        """
        family = self.family_zh if language != ENGLISH else self.family
        if self.weight is Weight.LIGHT:
            own = _with_style(family, self.style)
            return {1: own, 2: "Regular", 4: own, 16: family, 17: self.style}
        full = family if self.weight is Weight.REGULAR else f"{family} {self.style}"
        return {1: family, 2: self.style, 4: full}


@dataclass(frozen=True)
class Terms:
    """Name ID 13. There is no 14: a licence's address would say that the hand is free to use."""

    en: str
    zh: str


def font_names(
    writer: str,
    family: str = "",
    family_zh: str = "",
    weight: Weight = Weight.REGULAR,
    region: Region = Region.CN,
) -> Names:
    """The names for the folder `writer`. An empty family means the default.

    Systems compare names without regard to case or spaces. So a default is the folder's name alone
    only where that loses nothing, and otherwise ends in a digest of it.
    """
    family, family_zh = family.strip(), family_zh.strip()
    if not family.isascii():
        raise InputError(
            f"family {family!r}: the English name must be ASCII; put a Chinese one in family_zh",
            "英文名只能用英文字母、数字和符号，中文名请写在 family_zh 中",
        )
    _check("family", family)
    _check("family_zh", family_zh)

    mark = _mark(writer)
    unaccented = unicodedata.normalize("NFKD", writer).encode("ascii", "ignore").decode()
    words = " ".join(word.capitalize() for word in re.findall("[A-Za-z0-9]+", unaccented))
    stem = PREFIX + (words or "Hand")
    stem_zh = "".join(re.findall("[A-Za-z0-9\u3400-\u9fff]", unicodedata.normalize("NFKD", writer)))
    suffix, suffix_zh = SUFFIXES[region]
    english = _default(stem, suffix, mark, lossless=bool(re.fullmatch("[a-z0-9]+", writer)))
    chinese = _default(stem_zh, suffix_zh, mark, lossless=stem_zh.lower() == writer)
    letters = re.sub("[^A-Za-z0-9]", "", family or stem)[:LONGEST_FAMILY]
    postscript = f"{letters}{mark}{suffix.strip()}-{weight.capitalize()}"
    return Names(family or english, family_zh or family or chinese, postscript, weight, region)


def terms(song: str = "") -> Terms:
    """What a font derives from. `song` names the Song font, if it is not the embedded one."""
    song_en = f"{song} (see its licence)" if song else f"{DEFAULT_SONG} (SIL Open Font License 1.1)"
    song_zh = f"{song}（见其许可证）" if song else f"{DEFAULT_SONG}（SIL Open Font License 1.1）"
    return Terms(
        en="Made with fontgen from handwriting samples, which keep their own terms. Generated "
        f"characters derive in shape, size and stroke order from {song_en} and from "
        "Make Me a Hanzi (Arphic Public License). How far those licences reach a generated font "
        "is unsettled.",
        zh=f"本字体由 fontgen 根据手写样本生成，样本的使用条款不变。生成字的结构、大小与笔顺源自 "
        f"{song_zh}和 Make Me a Hanzi（Arphic Public License）。"
        "这些许可证在多大程度上适用于生成的字体，尚无定论。",
    )


def _mark(name: str) -> str:
    return hashlib.sha256(name.encode(errors="surrogateescape")).hexdigest()[:MARK_DIGITS].upper()


def _units(name: str) -> int:
    return len(name.encode("utf-16-le")) // 2


def _with_style(family: str, style: str) -> str:
    """Both in one menu name. A family that must be cut for that ends in a digest of the whole."""
    ending = f" {style}"
    if _units(family + ending) > LONGEST_FAMILY:
        ending = f"-{_mark(family)}{ending}"
    while _units(family + ending) > LONGEST_FAMILY:
        family = family[:-1].rstrip()
    return family + ending


def _default(stem: str, suffix: str, mark: str, lossless: bool) -> str:
    if lossless and len(stem + suffix) <= LONGEST_FAMILY:
        return stem + suffix
    ending = f"{suffix}-{mark}"
    return stem[: LONGEST_FAMILY - len(ending)].rstrip() + ending


def _check(key: str, name: str) -> None:
    if not name:
        return
    if not name.isprintable():
        cause = "has a character that cannot be shown, such as a tab or a line break"
        zh = "不能含有制表符、换行等看不见的字符"
    elif _units(name) > LONGEST_FAMILY:
        cause = f"is longer than the {LONGEST_FAMILY} characters that Windows allows"
        zh = f"不能超过 {LONGEST_FAMILY} 个字符"
    elif not name[0].isalnum():  # Windows takes "@" to mean vertical, and macOS hides "."
        cause = "must start with a letter, a digit or a Chinese character"
        zh = "应以字母、数字或汉字开头"
    elif set(name) & set(",;"):
        cause = "cannot have a comma or a semicolon, which programs read as a list of fonts"
        zh = "不能含有逗号或分号"
    else:
        return
    raise InputError(f"{key} {name!r}: the name {cause}", f"字体名{zh}，请改一个名字")
