"""Opening a writer's files."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from fontgen.core import digests, limits
from fontgen.core.errors import InputError, chinese_of
from fontgen.core.limits import check_limit
from fontgen.core.user_files import decoded
from fontgen.samples.file_names import Name
from fontgen.samples.listing import FONTS


class Advice(NamedTuple):
    """What the writer says of a picture, in case it is a page of running handwriting."""

    transcript: str = ""
    trusted: bool = False
    """Whether it is all handwriting, however much like print."""

    @property
    def digest(self) -> str:
        return digests.of_text(*self) if any(self) else ""


@dataclass(frozen=True)
class PictureFile:
    """A picture, a PDF or a font."""

    path: Path
    name: Name
    digest: str
    advice: Advice

    @classmethod
    def at(cls, path: Path, name: Name, advice: Advice) -> PictureFile:
        return cls(path, name, hashlib.sha256(read_bytes(path)).hexdigest(), advice)

    @property
    def is_font(self) -> bool:
        return self.path.suffix.lower() in FONTS

    @cached_property
    def key(self) -> str:
        """All that its scan depends on, beside the code."""
        name = f"{self.name.doubtful} {self.name.character}"
        return f"{self.digest}{self.advice.digest} {self.is_font} {name}"

    def read(self) -> bytes:
        if hashlib.sha256(data := read_bytes(self.path)).hexdigest() != self.digest:
            raise InputError(
                "changed while it was being read: build again", "文件在读取途中被改动了，请重新生成"
            )
        return data


def read_bytes(path: Path) -> bytes:
    if not path.is_file():
        raise InputError("is a broken link, or not an ordinary file", "链接已失效，或不是普通文件")
    check_limit(path.stat().st_size, limits.FILE_BYTES, "bytes")
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", f"{chinese_of(error)}") from None
    if not data:
        raise InputError("is empty", "文件是空的")
    return data


def read_text(path: Path) -> str:
    if not path.is_file() or path.stat().st_size > limits.TEXT_BYTES:
        raise InputError(
            f"must be a text file of {limits.TEXT_BYTES:,} bytes at most",
            f"应为不超过 {limits.TEXT_BYTES:,} 字节的文本文件",
        )
    return decoded(path.read_bytes())
