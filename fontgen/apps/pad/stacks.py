"""A stack of a class's sheets, which sorts itself by the marks in their codes."""

from dataclasses import dataclass
from pathlib import Path

from fontgen.core.errors import InputError

UNNAMED = InputError(
    "this sheet was printed with no name; upload it on its writer's own page",
    "这页书写纸上没有印名字，请到书写者自己的页面上传",
)
UNKNOWN = InputError(
    "this sheet's name is not that of exactly one writer here; upload it on their own page",
    "无法从名单中确定这页是谁的，请到书写者自己的页面上传",
)


@dataclass(frozen=True)
class LoosePage:
    source: str
    """Where in the stack it was."""
    mark: str = ""
    file: Path | None = None
    """Holds it alone."""
    fault: InputError | None = None
