"""review.txt, in which a writer says which samples to ignore, relabel, or use come what may."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from fontgen.core.errors import InputError
from fontgen.core.sample import is_character
from fontgen.core.user_files import errors_about, printable_error
from fontgen.samples.choices import SampleChoice
from fontgen.samples.files import read_text
from fontgen.samples.listing import PICTURES, REVIEW, file_of, page_of

NAME = "review.txt"
USES = {"ignore": False, "忽略": False, "use": True, "采用": True, "採用": True, "使用": True}
RELABELS = ("relabel", "改为", "改為")
LINE = re.compile(rf"({'|'.join([*USES, *RELABELS])})(?:\s*[:：]|\s)\s*(.+)", re.IGNORECASE)
COMMENT = re.compile(r"(^|\s)[#＃].*")
AFTER_FILE = re.compile(r"\s?[:：]|\s|(?=[(（])|$")
PAGE = re.compile(
    r"\s*[(（]?(?:page\s*(\d{1,9})|第\s*(\d{1,9})\s*页)[)）]?\s?[:：]?", re.IGNORECASE
)
IN_ZIP = re.compile(r"(?<=\.zip)/.*", re.IGNORECASE)
BETWEEN = re.compile(r"[,，、;；]")
NUMBERED = re.compile(r"(\S)[#＃](\d{1,6})[,，、;；]?")  # one of several on a page, as in 的#2
ARROW = re.compile(r"\s*(?:->|→|=|＝)\s*")
WORD = re.compile(r"[!-~]{2}|.\.")  # no list of characters has this, but a mistyped name does
FORMS = "write `ignore:` or `use:`, and then characters, a file, or a file and characters"
FORMS_ZH = "请先写“忽略：”或“采用：”，再写字、文件名，或文件名加字"
RELABEL_FORM = "write `relabel:`, a file, the label as it is, and the right one"
LONGEST_NAME = 1024  # characters in a file's path
SHOWN = 60  # characters of a line that is quoted


@dataclass(frozen=True)
class Rule:
    line: int
    use: bool
    source: str
    """Empty for every file."""
    character: str
    """Empty for every character. On a page it may have a number, as in 的#2."""
    label: str = ""
    """The character that it is instead. Such a sample is used."""
    when: float = 0
    """For a choice that was made on the pad, its date. Those follow all the lines."""


@dataclass(frozen=True)
class Review:
    path: Path
    rules: Mapping[tuple[str, str], Rule]
    """The last rule on each source and character."""

    def ignores(self, source: str, character: str = "", number: int = 0) -> bool:
        """With no character: whether the whole file, or page, is ignored."""
        rule = self._last(source, character, number)
        return bool(rule and not rule.use)

    def uses(self, source: str, character: str, number: int = 0) -> bool:
        rule = self._last(source, character, number)
        # To use a page of handwriting is to vouch for its hand, and not for what is struck out.
        return bool(rule and rule.use and (rule.character or not number))

    def label(self, source: str, character: str, number: int = 0) -> str:
        rule = self._last(source, character, number)
        return rule.label if rule and rule.label else character

    def chosen(self, source: str, character: str, number: int = 0) -> float:
        rule = self._last(source, character, number)
        return rule.when if rule else 0

    def followed_by(self, choices: Iterable[SampleChoice]) -> Review:
        rules = dict(self.rules)
        for line, one in enumerate(choices, 1 + max((r.line for r in rules.values()), default=0)):
            key = one.source, one.character + f"#{one.number}" * bool(one.number)
            rules[key] = Rule(line, one.action == "use", *key, one.label, one.when)
        return Review(self.path, rules)

    def names(self, source: str) -> bool:
        """Whether any line asks to use a file, or a character of it."""
        return any(rule.use and rule.source == source for rule in self.rules.values())

    def check(self, found: Collection[tuple[str, str]], uncertain: Collection[str]) -> None:
        """Refuse a rule that names none of `found`, the sources and characters that were read.

        What a rule names may be in one of the `uncertain` files: one that cannot be read, or one
        of running handwriting, which another release may read otherwise. A choice of the pad's
        is never refused, since nobody could mistype it: its sample was deleted.
        """
        named = {key for sample in found for key in _keys(*sample)}
        for key, rule in self.rules.items():
            unread = self.ignores(file_of(rule.source))
            excused = file_of(rule.source) in uncertain if rule.source else bool(uncertain)
            if key not in named and not (excused or rule.when) and (rule.use or not unread):
                what = f" of {rule.character}" if rule.character else ""
                where = rule.source or "the files that are read"
                why = ", which another line ignores" if unread else ""
                zh = "这一行所指的样本不存在或已被忽略，请改正或删去这一行"
                absent = InputError(f"there is no sample{what} in {where}{why}", zh)
                raise _error(self.path, rule.line, absent)

    def _last(self, source: str, character: str, number: int) -> Rule | None:
        keys = {
            *_keys(source, character),
            *(_keys(source, f"{character}#{number}") if number else ()),
        }
        rules = (self.rules[key] for key in keys if key in self.rules)
        return max(rules, key=lambda rule: rule.line, default=None)


def read_review(folder: Path, files: Mapping[Path, str]) -> Review:
    """Reads the review.txt among `files` and their sources. With none, the review has no rules."""
    sources = {source: path for path, source in files.items()}
    paths = [sources.pop(source) for source in list(sources) if REVIEW.fullmatch(source)]
    if not paths:
        return Review(folder / NAME, {})
    path, *others = paths
    if others:
        with errors_about(path):
            raise InputError(
                f"{others[0].name} is beside it; keep only one", "这个文件只能保留一个"
            )
    named = [*sources, *map(_outermost, sources)]
    names = {_folded(source): source for source in named} | {s: s for s in named}
    rules: dict[tuple[str, str], Rule] = {}
    with errors_about(path):
        text = read_text(path)
    for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", text)), 1):
        if line and not COMMENT.match(line):
            try:
                use, source, characters, label = _parse(line, names)
            except InputError as error:
                quoted = InputError(f"“{line[:SHOWN]}” {error.en}", error.zh)
                raise _error(path, number, quoted) from None
            rules |= {(source, c): Rule(number, use, source, c, label) for c in characters or [""]}
    return Review(path, rules)


def _parse(line: str, names: Mapping[str, str]) -> tuple[bool, str, list[str], str]:
    """Whether to use, the file if any, the characters, and their new label if any."""
    parts = LINE.fullmatch(line)
    if not parts or (verb := parts[1].casefold()) not in (*USES, *RELABELS):
        raise InputError(f"cannot be understood; {FORMS}", f"无法理解；{FORMS_ZH}")
    source, rest = _split(parts[2], names)
    rest = COMMENT.sub("", rest)
    if verb in RELABELS:
        old, *new = _characters(ARROW.sub(" ", rest)) or [""]
        if not source or len(new) != 1 or not is_character(new[0]):
            raise InputError(f"cannot be understood; {RELABEL_FORM}", "请写：改为：文件 原字 正字")
        return True, source, [old], new[0]
    if not (characters := _characters(rest)) and not source:
        raise InputError(f"names nothing; {FORMS}", f"没有指明样本；{FORMS_ZH}")
    return USES[verb], source, characters, ""


def _characters(text: str) -> list[str]:
    found = []
    for word in NUMBERED.sub(r" \1#\2 ", text).split():
        if numbered := NUMBERED.fullmatch(word):
            found.append(f"{numbered[1]}#{int(numbered[2])}")
            continue
        pieces = BETWEEN.split(word) if word[1:] else [word]
        if any(map(WORD.search, pieces)):
            raise InputError(
                "names no file of this writer's; a line takes one, before any characters",
                "没有这个文件；每行只能写一个文件名，并写在字的前面",
            )
        found += "".join(pieces)
    return found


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


def _error(path: Path, line: int, cause: InputError) -> InputError:
    located = InputError(f"line {line}: {cause.en}", f"第 {line} 行：{cause.zh}")
    return printable_error(located.about(str(path)))
