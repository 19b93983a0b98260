"""The settings of a build: config.yaml, and `--config key=value` over it."""

import difflib
import reprlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, BeforeValidator, Field, ValidationError
from pydantic_core import ErrorDetails

from fontgen.core import resources
from fontgen.core.errors import InputError
from fontgen.core.output_files import Format
from fontgen.core.pen import FINEST_PEN, WIDEST_PEN
from fontgen.core.report import Method, Weight
from fontgen.fonts.names import font_names

CONFIG_FILE = Path("config.yaml")
MOST_BYTES = 100_000  # names for a thousand writers


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Several = BeforeValidator(_listed)


class Config(BaseModel, frozen=True, extra="forbid", coerce_numbers_to_str=True):
    """docs/configuration.md explains each key."""

    charset: Annotated[tuple[str, ...], Several, Field(min_length=1)] = ("gb2312",)
    method: Method = Method.FULL
    neatness: Annotated[float, Field(ge=0, le=1)] = 0.5
    formats: Annotated[tuple[Format, ...], Several, Field(min_length=1)] = (Format.TTF, Format.OTF)
    weights: Annotated[tuple[Weight, ...], Several] = (Weight.REGULAR,)
    family: str | dict[str, str] = ""
    family_zh: str | dict[str, str] = ""
    pen: Annotated[float | None, Field(ge=FINEST_PEN, le=WIDEST_PEN)] = None
    points: Annotated[Literal[1, 2, 3, 5], BeforeValidator(lambda value: int(str(value)))] = 5
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
    song_font: Path = resources.SONG_FONT
    song_face: Annotated[int | None, Field(ge=0)] = None

    def families(self, writer: str) -> tuple[str, str]:
        """The English and the Chinese name that were set for a writer, or else empty ones."""
        english, chinese = (
            name.get(writer, "") if isinstance(name, dict) else name
            for name in (self.family, self.family_zh)
        )
        return english, chinese


def load_config(overrides: Mapping[str, Any], writers: Sequence[str]) -> Config:
    def source(key: str) -> str:
        return "--config" if key in overrides else str(CONFIG_FILE)

    try:
        config = Config.model_validate({**_read(CONFIG_FILE), **overrides})
    except ValidationError as invalid:
        error = invalid.errors()[0]
        raise InputError(f"{source(str(error['loc'][0]))}: {_explain(error)}") from None
    for key in ("family", "family_zh"):
        try:
            _check_family(key, getattr(config, key), writers)
        except InputError as error:
            raise InputError(f"{source(key)}: {error}") from None
    if not config.song_font.is_file():
        raise InputError(f"{source('song_font')}: song_font: there is no file {config.song_font}")
    return config


class _Loader(yaml.BaseLoader):
    """Values stay text for the schema to convert, so that a family called No is no boolean."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys = [key.value for key, _ in node.value]
        for index, (key, _) in enumerate(node.value):
            if key.value in keys[:index]:
                raise yaml.MarkedYAMLError(None, None, f"{key.value} is set twice", key.start_mark)
        return super().construct_mapping(node, deep)


def _read(path: Path) -> dict[str, Any]:
    if not path.exists():
        return {}
    if path.stat().st_size > MOST_BYTES:
        raise InputError(f"{path}: has more than {MOST_BYTES:,} bytes, which is the limit")
    try:
        settings = yaml.load(path.read_bytes(), _Loader) or {}
    except yaml.reader.ReaderError:
        raise InputError(f"{path}: is not UTF-8 text; save it again as UTF-8") from None
    except RecursionError:
        raise InputError(f"{path}: is nested too deeply to be settings") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}: line {line} is not valid YAML: {error.problem}") from None
    if not isinstance(settings, dict):
        raise InputError(f"{path}: each line must be `key: value`, with an ASCII colon and a space")
    return {key: value for key, value in settings.items() if value != ""}


def _explain(error: ErrorDetails) -> str:
    key = str(error["loc"][0])
    if error["type"] == "extra_forbidden":
        return f"there is no setting {key!r}; did you mean {nearest(key, [*Config.model_fields])}?"
    short = reprlib.Repr()  # aliases can make a few lines of YAML stand for gigabytes
    short.maxlevel, short.maxstring = 2, 80
    return f"{key}: {short.repr(error['input'])} cannot be used. {error['msg']}"


def nearest(word: str, choices: Sequence[str]) -> str:
    return repr(difflib.get_close_matches(word, choices, n=1, cutoff=0)[0])


def _check_family(key: str, setting: str | dict[str, str], writers: Sequence[str]) -> None:
    names = setting if isinstance(setting, dict) else dict.fromkeys(writers, setting)
    for writer, name in names.items():
        if writer not in writers:
            raise InputError(
                f"{key}: no writer {writer!r}; did you mean {nearest(writer, writers)}?"
            )
        english, chinese = (name, "") if key == "family" else ("", name)
        font_names(writer, english, chinese)
    given = [name.casefold() for name in names.values() if name]
    if len(set(given)) < len(given):
        raise InputError(
            f"{key}: fonts of one name replace each other; give each writer their own, as in "
            f"`{key}: {{{writers[0]}: ..., {writers[1]}: ...}}`"
        )
