"""Opening a writer's files."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.limits import check_limit
from fontgen.samples.file_names import Name
from fontgen.samples.listing import FONTS


@dataclass(frozen=True)
class PictureFile:
    """A picture, a PDF or a font."""

    path: Path
    name: Name
    digest: str

    @classmethod
    def at(cls, path: Path, name: Name) -> "PictureFile":
        return cls(path, name, hashlib.sha256(read_bytes(path)).hexdigest())

    @property
    def is_font(self) -> bool:
        return self.path.suffix.lower() in FONTS

    @property
    def key(self) -> str:
        """All that its scan depends on, beside the code."""
        return f"{self.digest} {self.is_font} {self.name.doubtful} {self.name.character}"

    def read(self) -> bytes:
        if hashlib.sha256(data := read_bytes(self.path)).hexdigest() != self.digest:
            raise InputError("changed while it was being read: build again")
        return data


def read_bytes(path: Path) -> bytes:
    if not path.is_file():
        raise InputError("is a broken link, or not an ordinary file")
    check_limit(path.stat().st_size, limits.FILE_BYTES, "bytes")
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}") from None
    if not data:
        raise InputError("is empty")
    return data
