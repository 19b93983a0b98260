"""review.txt, in which a writer says which samples to ignore, and which to use come what may."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from fontgen.core.errors import InputError
from fontgen.core.user_files import decoded, errors_about, printable
from fontgen.samples.listing import PICTURES, REVIEW, file_of, page_of

NAME = "review.txt"
MOST_BYTES = 1_000_000  # a line for each of 30,000 samples
USES = {"ignore": False, "忽略": False, "use": True, "采用": True, "使用": True}
LINE = re.compile(rf"({'|'.join(USES)})(?:\s*[:：]|\s)\s*(.+)", re.IGNORECASE)
COMMENT = re.compile(r"(^|\s)[#＃].*")
AFTER_FILE = re.compile(r"\s?[:：]|\s|(?=[(（])|$")
PAGE = re.compile(
    r"\s*[(（]?(?:page\s*(\d{1,9})|第\s*(\d{1,9})\s*页)[)）]?\s?[:：]?", re.IGNORECASE
)
IN_ZIP = re.compile(r"(?<=\.zip)/.*", re.IGNORECASE)
BETWEEN = re.compile(r"[,，、;；]")
WORD = re.compile(r"[!-~]{2}|.\.")  # no list of characters has this, but a mistyped name does
FORMS = "write `ignore:` or `use:`, and then characters, a file, or a file and characters"
LONGEST_NAME = 1024  # characters in a file's path
SHOWN = 60  # characters of a line that is quoted


@dataclass(frozen=True)
class Rule:
    line: int
    use: bool
    source: str
    """Empty for every file."""
    character: str
    """Empty for every character."""


@dataclass(frozen=True)
class Review:
    path: Path
    rules: Mapping[tuple[str, str], Rule]
    """The last rule on each source and character."""

    def ignores(self, source: str, character: str = "") -> bool:
        """With no character: whether the whole file, or page, is ignored."""
        rule = self._last(source, character)
        return bool(rule and not rule.use)

    def uses(self, source: str, character: str) -> bool:
        rule = self._last(source, character)
        return bool(rule and rule.use)

    def names(self, source: str) -> bool:
        """Whether any line asks to use a file, or a character of it."""
        return any(rule.use and rule.source == source for rule in self.rules.values())

    def check(self, found: Collection[tuple[str, str]], unreadable: Collection[str]) -> None:
        """Refuse a rule that names none of `found`, the sources and characters that were read.

        What a rule names may be in one of the `unreadable` files, which have a note of their own.
        """
        named = {key for sample in found for key in _keys(*sample)}
        for key, rule in self.rules.items():
            unread = self.ignores(file_of(rule.source))
            excused = file_of(rule.source) in unreadable if rule.source else bool(unreadable)
            if key not in named and not excused and (rule.use or not unread):
                what = f" of {rule.character}" if rule.character else ""
                where = rule.source or "the files that are read"
                why = ", which another line ignores" if unread else ""
                raise _error(self.path, rule.line, f"there is no sample{what} in {where}{why}")

    def _last(self, source: str, character: str) -> Rule | None:
        rules = (self.rules[key] for key in _keys(source, character) if key in self.rules)
        return max(rules, key=lambda rule: rule.line, default=None)


def read_review(folder: Path, files: Mapping[Path, str]) -> Review:
    """Reads the review.txt among `files` and their sources. With none, the review has no rules."""
    sources = {source: path for path, source in files.items()}
    paths = [sources.pop(source) for source in list(sources) if REVIEW.fullmatch(source)]
    if not paths:
        return Review(folder / NAME, {})
    path, *others = paths
    if others:
        raise InputError(printable(f"{path}: {others[0].name} is beside it; keep only one"))
    named = [*sources, *map(_outermost, sources)]
    names = {_folded(source): source for source in named} | {s: s for s in named}
    rules: dict[tuple[str, str], Rule] = {}
    for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", _text(path))), 1):
        if line and not COMMENT.match(line):
            try:
                use, source, characters = _parse(line, names)
            except InputError as error:
                raise _error(path, number, f"“{line[:SHOWN]}” {error}") from None
            rules |= {(source, c): Rule(number, use, source, c) for c in characters or [""]}
    return Review(path, rules)


def _text(path: Path) -> str:
    if not path.is_file() or path.stat().st_size > MOST_BYTES:
        raise InputError(printable(f"{path}: must be a text file of {MOST_BYTES:,} bytes at most"))
    with errors_about(path):
        return decoded(path.read_bytes())


def _parse(line: str, names: Mapping[str, str]) -> tuple[bool, str, list[str]]:
    """Whether to use, the file if any, and the characters."""
    parts = LINE.fullmatch(line)
    if not parts or parts[1].casefold() not in USES:
        raise InputError(f"cannot be understood; {FORMS}")
    source, rest = _split(parts[2], names)
    words = COMMENT.sub("", rest).split()
    pieces = [piece for word in words for piece in (BETWEEN.split(word) if word[1:] else word)]
    if any(map(WORD.search, pieces)):
        raise InputError("names no file of this writer's; a line takes one, before any characters")
    if not source and not any(pieces):
        raise InputError(f"names nothing; {FORMS}")
    return USES[parts[1].casefold()], source, list("".join(pieces))


def _split(text: str, names: Mapping[str, str]) -> tuple[str, str]:
    """The longest file name that `text` starts with, if any, and the rest. Names hold spaces."""
    for gap in reversed(list(AFTER_FILE.finditer(text, 0, LONGEST_NAME))):
        name = text[: gap.start()]
        if source := names.get(name) or names.get(_folded(name)):
            page = PAGE.match(text, gap.end())
            if page and source.lower().endswith(PICTURES):
                return page_of(source, int(page[1] or page[2])), text[page.end() :]
            return source, text[gap.end() :]
    return "", text


def _folded(name: str) -> str:
    """Spells a file's name in one way, however Windows, macOS or a Chinese keyboard did."""
    plain = unicodedata.normalize("NFKC", name).casefold().strip('"“”')
    return plain.replace("\\", "/").replace("。", ".")


def _keys(source: str, character: str) -> tuple[tuple[str, str], ...]:
    """The ways in which a rule can name a sample."""
    files = source, file_of(source), _outermost(source)
    return *((file, own) for file in files for own in (character, "")), ("", character)


def _outermost(source: str) -> str:
    """The zip that a file is in, or else the file."""
    return IN_ZIP.sub("", source)


def _error(path: Path, line: int, cause: str) -> InputError:
    return InputError(printable(f"{path}: line {line}: {cause}"))
