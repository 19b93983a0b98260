"""The numbers and bullets of a Word file's lists, which it does not store (ECMA-376, 17.9)."""

import re
from collections import defaultdict
from string import ascii_lowercase

from docx.oxml.ns import qn

from fontgen.apps.typesetting.documents.document import BULLET
from fontgen.apps.typesetting.documents.word_properties import Element, Properties, child
from fontgen.characters.marks.numbered import BRACKETED, CIRCLED, NUMERALS

BULLETS = "-–—*·○●◇◆□■△▲☆★※→✓"  # any other is from a symbol font, or too rare to write
SERIES = {
    "decimalEnclosedCircle": CIRCLED,
    "decimalEnclosedCircleChinese": CIRCLED,
    "decimalEnclosedParen": BRACKETED[:20],
    "ideographTraditional": "甲乙丙丁戊己庚辛壬癸",
    "ideographZodiac": "子丑寅卯辰巳午未申酉戌亥",
    "chineseLegalSimplified": "壹贰叁肆伍陆柒捌玖拾",
    "lowerLetter": ascii_lowercase,
    "upperLetter": ascii_lowercase.upper(),
}
ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
LEVELS = 9


class Lists:
    """Counts the items as they come."""

    def __init__(self, root: Element) -> None:
        self.lists, self.plans = (
            {} if root is None else {e.get(qn(f"w:{key}")): e for e in root.findall(qn(f"w:{tag}"))}
            for tag, key in (("num", "numId"), ("abstractNum", "abstractNumId"))
        )
        self.counts: dict[str | None, dict[int, int]] = defaultdict(dict)
        self.begun: set[tuple[str | None, int]] = set()

    def next_item(self, numbering: Properties) -> tuple[str, Element]:
        """A paragraph's label, and the w:pPr of its level. Both are empty outside a list."""
        name, depth = numbering.value("numId"), int(numbering.number("ilvl") or 0) % LEVELS
        if (own := self.lists.get(name)) is None:
            return "", None
        plan = Properties([own]).value("abstractNumId")
        levels = [
            Properties(
                [
                    child(own, f"w:lvlOverride[@w:ilvl='{k}']/w:lvl"),
                    child(self.plans.get(plan), f"w:lvl[@w:ilvl='{k}']"),
                ]
            )
            for k in range(LEVELS)
        ]
        starts = [int(level.number("start") or 0) for level in levels]
        counts = self.counts[plan] = {k: n for k, n in self.counts[plan].items() if k <= depth}
        counts[depth] = counts[depth] + 1 if depth in counts else starts[depth]
        again = Properties([child(own, f"w:lvlOverride[@w:ilvl='{depth}']")]).number(
            "startOverride"
        )
        if again is not None and (name, depth) not in self.begun:
            counts[depth] = int(again)
        self.begun.add((name, depth))

        def spelt(place: re.Match[str]) -> str:
            k = int(place[1]) - 1
            return _spelt(counts.get(k, starts[k]), levels[k].value("numFmt") or "")

        level = levels[depth]
        label = re.sub("%([1-9])", spelt, level.value("lvlText", "val") or "")
        if level.value("numFmt") == "bullet" and label not in BULLETS:
            label = BULLET
        shapes = (child(source, "w:pPr") for source in level.sources)
        return label, next((shape for shape in shapes if shape is not None), None)


def _spelt(number: int, form: str) -> str:
    tens, units = divmod(number, 10)
    if form == "none":
        return ""
    if 0 < number <= len(series := SERIES.get(form, "")):
        return series[number - 1]
    if 0 < number < 100 and re.search("Counting|ideographDigital", form):
        digits = ["", *NUMERALS]
        return digits[tens] * (tens > 1) + "十" * (tens > 0) + digits[units]
    if 0 < number < 40 and form.endswith("Roman"):
        roman = "x" * tens + ROMAN_UNITS[units]
        return roman.upper() if form == "upperRoman" else roman
    return f"{number:02}" if form == "decimalZero" else str(number)
