"""config.yaml as people name and type it, with a Chinese keyboard and Notepad."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from fontgen.core.atomic import write_atomically
from fontgen.core.errors import InputError
from fontgen.core.user_files import decoded, errors_about, plain

NAMES = re.compile(r"config(\.ya?ml){1,2}(\.txt)?", re.IGNORECASE)  # Windows hides extensions
MOST_BYTES = 100_000  # names for a thousand writers
KEY = re.compile(r"""^( *+[^\s:：#"'\[{-][^:：#"'\n]*+)(?:：|:(?![\\/])) *""", re.MULTILINE)
"""A line up to its first colon, of either width, unless that is a drive's."""
CLOSED = re.compile(
    r"(?<=: )(?:[\[［【].*[\]］】]|[{｛].*[}｝]|[“‘].*[”’])(?= *$| +#)", re.MULTILINE
)
"""A value in brackets or in curly quotes."""
PUNCTUATION = str.maketrans(dict(zip("［【］】｛｝“”‘’", "[[]]{}\"\"''", strict=True)))


def config_file() -> Path:
    """The settings file of this folder, which need not exist."""
    first, *others = sorted(p for p in Path().iterdir() if NAMES.fullmatch(p.name)) or [
        Path("config.yaml")
    ]
    if others:
        raise InputError(
            f"{first}: {others[0]} is beside it; keep only one", "设置文件只能保留一个"
        )
    return first


def read_settings(path: Path) -> dict[str, Any]:
    """The keys that have values. Those are text, or lists or mappings of it."""
    if not path.exists():
        return {}
    with errors_about(path):
        if path.stat().st_size > MOST_BYTES:
            raise InputError(
                f"has more than {MOST_BYTES:,} bytes, which is the limit",
                "设置文件过大，请删去多余的内容",
            )
        return _settings(decoded(path.read_bytes()))


def _settings(text: str) -> dict[str, Any]:
    settings = _parsed(_as_yaml(text))
    return {plain(key).replace("-", "_"): value for key, value in settings.items() if value != ""}


def _as_yaml(text: str) -> str:
    """Puts YAML's own punctuation and spaces where a Chinese keyboard gave its wide ones."""
    text = re.sub(r"\r\n?", "\n", text)
    text = re.sub(
        r"^[ \t\xa0\u3000]+|(?<=[:：])[\t\xa0\u3000]+", _as_spaces, text, flags=re.MULTILINE
    )
    text = re.sub(r"(^|\s)[#＃].*", _as_comment, text, flags=re.MULTILINE)
    return CLOSED.sub(_with_plain_punctuation, KEY.sub(r"\1: ", text))


def _as_spaces(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _as_comment(found: re.Match[str]) -> str:
    return re.sub("^[\t\xa0\u3000]", " ", found[0].replace("＃", "#", 1))


def _with_plain_punctuation(found: re.Match[str]) -> str:
    ends = (found[0][0] + found[0][-1]).translate(PUNCTUATION)
    inside = found[0][1:-1]
    if ends in ("[]", "{}") and not set(inside) & set("\"'"):
        inside = re.sub("：|:(?![\\\\/])", ": ", inside.translate(PUNCTUATION))
        inside = inside.replace("，", ", ") if ends == "{}" else inside
    return ends[0] + inside + ends[1]


class _Loader(yaml.BaseLoader):
    """Values stay text for the schema to convert, so that a family called No is no boolean."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys = [key.value for key, _ in node.value]
        for index, (key, _) in enumerate(node.value):
            if key.value in keys[:index]:
                raise yaml.MarkedYAMLError(None, None, f"{key.value} is set twice", key.start_mark)
        return super().construct_mapping(node, deep)


def _parsed(text: str) -> dict[str, Any]:
    try:
        settings = yaml.load(text, _Loader) or {}
    except yaml.reader.ReaderError:
        raise InputError(
            "has characters that are not text; save it again as UTF-8",
            "文件中有不是文字的内容，请另存为 UTF-8 文本",
        ) from None
    except RecursionError:
        raise InputError(
            "is nested too deeply to be settings", "嵌套过深，请每行只写“名称: 值”"
        ) from None
    except yaml.MarkedYAMLError as error:
        # Where a bracket or a key was left unfinished, and not the later line that shows it.
        unfinished = any(word in (error.context or "") for word in ("flow", "scanning"))
        mark = error.context_mark if unfinished and error.context_mark else error.problem_mark
        line = mark.line + 1 if mark else 1
        raise InputError(
            f"line {line} is not valid YAML: {error.problem}", f"第 {line} 行的格式不对"
        ) from None
    if not isinstance(settings, dict):
        raise InputError("each line must be `key: value`", "每一行都应写成“名称: 值”")
    return settings


def set_setting(key: str, value: str) -> None:
    """Changes or adds one line, and leaves all others as they were typed."""
    path = config_file()
    wanted = read_settings(path) | {key: value}
    lines = decoded(path.read_bytes()).splitlines() if path.exists() else []
    others = [line for line in lines if not re.match(f"{key} *:", plain(line))]
    text = "".join(f"{line}\n" for line in [*others, f"{key}: {value}"])
    with suppress(InputError):
        if _settings(text) == wanted:
            write_atomically(path, text.encode())
            return
    raise InputError(
        f"{path}: cannot be changed from here; put `{key}: {value}` in it yourself",
        f"无法自动修改这个文件，请自行写入 {key}: {value}",
    )
