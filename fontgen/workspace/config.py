"""The settings of a build: config.yaml, and `--config key=value` over it."""

import difflib
import re
import reprlib
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, ValidationError
from pydantic_core import ErrorDetails

from fontgen.characters.charset import STANDARDS, USUAL, region_of
from fontgen.characters.song import SongFont
from fontgen.core import resources
from fontgen.core.choices import Advances, Method, Region, Weight
from fontgen.core.errors import InputError
from fontgen.core.output_files import Format
from fontgen.core.pen import FINEST_PEN, WIDEST_PEN, PenStyle
from fontgen.core.user_files import plain
from fontgen.fonts.names import font_names
from fontgen.samples.own_style import OwnStyle
from fontgen.workspace.config_file import config_file, read_settings

BETWEEN = re.compile(r"\s*[,，、;；]\s*")
REGIONS = {
    Region.CN: "cn china mainland 大陆 大陸 中国 中國",
    Region.TW: "tw taiwan 台湾 台灣 臺灣",
    Region.HK: "hk hongkong 香港",
}
"""What people call each."""

WORDS: dict[str, Iterable[str]] = {
    "method": Method,
    "region": Region,
    "formats": Format,
    "weights": Weight,
    "pen_style": PenStyle,
}
WORDS |= {"spacing": Advances, "points": "1235"}
RANGES = {"neatness": (0, 1), "pen": (FINEST_PEN, WIDEST_PEN)}
NAME = "a name, or one for each writer, as in {ann: Ann Hand}", "一个名字，或为每位书写者各给一个"
WANTED = {
    **{k: (f"one of {', '.join(w)}", f"以下之一：{'、'.join(w)}") for k, w in WORDS.items()},
    **{k: (f"a number from {a} to {b}", f" {a} 到 {b} 之间的数") for k, (a, b) in RANGES.items()},
    **dict.fromkeys(["family", "family_zh"], NAME),
    "charset": (f"{', '.join(STANDARDS)} or a text file", f" {'、'.join(STANDARDS)} 或文本文件名"),
    "seed": (f"a whole number from 0 to {2**32 - 1}", f" 0 到 {2**32 - 1} 之间的整数"),
    "song_font": ("the name of a font's file", "字体文件的名字"),
    "song_face": ("a whole number from 0", "从 0 起的整数"),
}
"""What each setting takes, in English and in Chinese."""


def _listed(value: Any) -> Any:
    """A list, from a value that has one word, or several between commas of any kind."""
    items = value if isinstance(value, list | tuple) else [value]
    parts = (BETWEEN.split(i) if isinstance(i, str) and not _is_file(i) else [i] for i in items)
    return [item for part in parts for item in part if item != ""]


def _is_file(name: str) -> bool:
    with suppress(OSError):
        return Path(name).is_file()
    return False


def _word(value: Any) -> Any:
    """A fixed word or a number, in any case or width."""
    return plain(value).replace("。", ".") if isinstance(value, str) else value


def _standard(name: Any) -> Any:
    known = re.sub("[ _-]", "", _word(name)) if isinstance(name, str) else ""
    return known if known in STANDARDS else name


def _region(name: Any) -> Any:
    known = re.sub("^zh[_-](han[st][_-])?| ", "", _word(name)) if isinstance(name, str) else ""
    return next((region for region, names in REGIONS.items() if known in names.split()), name)


Several, Word = BeforeValidator(_listed), BeforeValidator(_word)
Charset = Annotated[str, BeforeValidator(_standard)]


class Config(BaseModel, frozen=True, extra="forbid", coerce_numbers_to_str=True):
    """docs/configuration.md explains each key."""

    charset: Annotated[tuple[Charset, ...], Several, Field(min_length=1)] = USUAL[Region.CN]
    region: Annotated[Region, BeforeValidator(_region)] = Region.CN
    method: Annotated[Method, Word] = Method.FULL
    neatness: Annotated[float, Field(ge=0, le=1), Word] = 0.5
    formats: Annotated[tuple[Annotated[Format, Word], ...], Several, Field(min_length=1)] = (
        Format.TTF,
        Format.OTF,
    )
    weights: Annotated[tuple[Annotated[Weight, Word], ...], Several] = (Weight.REGULAR,)
    family: str | dict[str, str] = ""
    family_zh: str | dict[str, str] = ""
    pen: Annotated[float | None, Field(ge=FINEST_PEN, le=WIDEST_PEN), Word] = None
    pen_style: Annotated[PenStyle, Word] = PenStyle.GEL
    spacing: Annotated[Advances, Word] = Advances.EVEN
    points: Annotated[Literal[1, 2, 3, 5], BeforeValidator(lambda value: int(str(value)))] = 5
    seed: Annotated[int, Field(ge=0, lt=2**32), Word] = 0
    song_font: Path = resources.SONG_FONT
    song_face: Annotated[int | None, Field(ge=0), Word] = None

    @property
    def song(self) -> SongFont:
        return SongFont(self.song_font, self.song_face, self.region)

    def families(self, writer: str) -> tuple[str, str]:
        """The English and the Chinese name that were set for a writer, or else empty ones."""
        english, chinese = (
            name.get(writer, "") if isinstance(name, dict) else name
            for name in (self.family, self.family_zh)
        )
        return english, chinese

    def styled(self, style: OwnStyle, overrides: Container[str] = ()) -> Config:
        """One writer's settings. Their charset replaces the standards, and leaves the lists.

        Beyond the mainland, it leaves the region's own standard too.
        """
        own = style.settings
        if style.charset:
            kept = [c for c in self.charset if c not in STANDARDS]
            kept += USUAL[self.region] if self.region is not Region.CN else ()
            own["charset"] = tuple(dict.fromkeys([*style.charset, *kept]))
        return self.model_copy(update={k: v for k, v in own.items() if k not in overrides})


def load_config(overrides: Mapping[str, Any], writers: Sequence[str]) -> Config:
    path = config_file()

    def source(key: str) -> str:
        return "--config" if key in overrides else str(path)

    config = _validated({**read_settings(path), **overrides}, source)
    for key in ("family", "family_zh"):
        try:
            _check_family(key, getattr(config, key), writers)
        except InputError as error:
            raise error.about(source(key)) from None
    if not config.song_font.is_file():
        raise InputError(
            f"{source('song_font')}: song_font: there is no file {config.song_font}",
            "找不到 song_font 所指的文件，请检查路径",
        )
    return _completed(config)


def project_region() -> Region:
    """That of this folder's settings, whatever else may be wrong with them."""
    settings = read_settings(config_file())
    own = {key: value for key, value in settings.items() if key in ("charset", "region")}
    return _completed(_validated(own, lambda _: str(config_file()))).region


def _validated(settings: Mapping[str, Any], source: Callable[[str], str]) -> Config:
    try:
        return Config.model_validate(settings)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        raise _explain(error).about(source(str(error["loc"][0]))) from None


def _completed(config: Config) -> Config:
    """The region and the charset each imply the other."""
    if "region" not in config.model_fields_set:
        return config.model_copy(update={"region": region_of(config.charset)})
    if "charset" not in config.model_fields_set:
        return config.model_copy(update={"charset": USUAL[config.region]})
    return config


def _explain(error: ErrorDetails) -> InputError:
    key = str(error["loc"][0])
    if error["type"] == "extra_forbidden":
        near = nearest(key, [*Config.model_fields])
        return InputError(
            f"there is no setting {key!r}; did you mean {near}?", f"没有这项设置，是不是 {near}？"
        )
    short = reprlib.Repr()  # aliases can make a few lines of YAML stand for gigabytes
    short.maxlevel, short.maxstring = 2, 80
    given, (en, zh) = short.repr(error["input"]), WANTED[key]
    return InputError(f"{key}: {given} cannot be used; give {en}", f"{key} 的值无效，应为{zh}")


def nearest(word: str, choices: Sequence[str]) -> str:
    return repr(difflib.get_close_matches(word, choices, n=1, cutoff=0)[0])


def _check_family(key: str, setting: str | dict[str, str], writers: Sequence[str]) -> None:
    names = setting if isinstance(setting, dict) else dict.fromkeys(writers, setting)
    for writer, name in names.items():
        if writer not in writers:
            raise InputError(
                f"{key}: no writer {writer!r}; did you mean {nearest(writer, writers)}?",
                f"没有叫 {writer} 的书写者，请改用 samples 中的文件夹名",
            )
        english, chinese = (name, "") if key == "family" else ("", name)
        font_names(writer, english, chinese)
    given = [name.casefold() for name in names.values() if name]
    if len(set(given)) < len(given):
        raise InputError(
            f"{key}: fonts of one name replace each other; give each writer their own, as in "
            f"`{key}: {{{writers[0]}: ..., {writers[1]}: ...}}`",
            "同名的字体会互相覆盖，请照此为每位书写者各起一个名字",
        )
