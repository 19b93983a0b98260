"""Simplified Chinese in a region's own script."""

import re
from collections.abc import Callable
from functools import cache

from fontgen.core.choices import Region

HANZI = "[\u3000-\u9fff\uff00-\uffef]"  # and their punctuation
NAMED = r"“.”|[^\s：，。“]+\.[A-Za-z]\w{1,4}\b(?: \S(?!\S))?"
"""A character in quotes, or a file's name and perhaps a character in it."""
QUOTES = re.compile(f"(?<={HANZI})“[^”\\n]*”|“[^”\\n]*”(?={HANZI})")
LANGUAGES = {Region.CN: "zh-Hans", Region.TW: "zh-Hant-TW", Region.HK: "zh-Hant-HK"}
CORNERS = str.maketrans("“”‘’", "「」『』")
# OpenCC's forms for Hong Kong are those of its list for schools. People type Big5's.
TYPED = str.maketrans(
    "説悦税脱鋭閲兑蜕温户卧葱醖藴愠氲緼媪敍枱粧鈎衞羣牀峯麪啓擡",
    "說悅稅脫銳閱兌蛻溫戶臥蔥醞蘊慍氳縕媼敘檯妝鉤衛群床峰麵啟抬",
)
WORDING = {Region.TW: "s2twp", Region.HK: "s2hkp"}
"""OpenCC's conversions that also change words, such as 文件夹 to 資料夾."""


@cache
def converter(name: str) -> Callable[[str], str]:
    """One of OpenCC's conversions."""
    from opencc import OpenCC

    convert = OpenCC(name).convert
    return lambda text: convert(text).translate(TYPED)


def in_script(text: str, region: Region, *keep: str) -> str:
    """Our own words, as the region writes them. What they name, and those to `keep`, stay."""
    if region is Region.CN:
        return text
    parts = re.split(f"({'|'.join([*map(re.escape, filter(None, keep)), NAMED])})", text)
    parts[::2] = map(converter(WORDING[region]), parts[::2])
    return QUOTES.sub(lambda quoted: quoted[0].translate(CORNERS), "".join(parts))
