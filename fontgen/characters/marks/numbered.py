"""①, ⑴, ㈠, Ⅰ, ² and ©, each composed of the characters that it stands for. Lengths are ems."""

import unicodedata
from collections.abc import Mapping, Sequence

import numpy as np

from fontgen.core.ink import UNMEASURED, Ink

NUMERALS = "一二三四五六七八九十"
CIRCLED = "".join(map(chr, range(ord("①"), ord("⑳") + 1)))
BRACKETED = "".join(map(chr, [*range(ord("⑴"), ord("⒇") + 1), *range(ord("㈠"), ord("㈩") + 1)]))
PLAIN = "".join(map(chr, range(ord("⒈"), ord("⒛") + 1))) + "ⅠⅡⅢⅣⅤⅥⅦⅧⅨⅩⅪⅫⅰⅱⅲⅳⅴⅵⅶⅷⅸⅹ"

GAP = 0.115  # between the centre lines of neighbours, before they are shrunk
WIDEST = 0.84  # of a whole form
RING = 0.78  # across a circle
IN_RING = (0.44, 0.42)  # the most width and height of a number in it,
IN_BRACKETS = (0.5, 0.5)  # and of one between brackets,
BRACKET = (0.11, 0.72)  # which have this size
LIGHTER = 0.82  # the pen of small figures, which would otherwise clot
RAISED = {"¹": "1", "²": "2", "³": "3", "™": "TM"}
RAISED_ROOM, RAISED_TOP = (0.6, 0.34), 0.14  # their most width and height, and where they start
RINGED = {"©": "C", "®": "R"}
SMALL_RING, IN_SMALL_RING = 0.64, (0.3, 0.3)


def numbered(inks: Mapping[str, Ink]) -> dict[str, Ink]:
    """Composes the numbered forms from the digits, letters, brackets, circle and NUMERALS."""

    def parts(character: str) -> list[Ink]:
        spelt = unicodedata.normalize("NFKC", character).strip("()")
        return [_bar(inks[c]) if c == "I" and len(spelt) > 1 else inks[c] for c in spelt]

    forms = {c: _within(_row(parts(c)), (WIDEST, 1), centred=False) for c in PLAIN}
    for c in CIRCLED:
        forms[c] = _lighter(Ink.joined([_within(_row(parts(c)), IN_RING), inks["〇"].placed(RING)]))
    for c, letter in RINGED.items():
        within = _within(inks[letter], IN_SMALL_RING)
        forms[c] = _lighter(Ink.joined([within, inks["〇"].placed(SMALL_RING)]))
    for c, spelt in RAISED.items():
        small = _within(_row([inks[letter] for letter in spelt], 2 * GAP), RAISED_ROOM)
        forms[c] = _lighter(small.moved_to(small.xy + np.array([0, RAISED_TOP - small.box[0, 1]])))
    opening, closing = (_within(inks[bracket], BRACKET) for bracket in "()")
    for c in BRACKETED:
        row = _row([opening, _within(_row(parts(c)), IN_BRACKETS), closing], GAP / 2)
        forms[c] = _lighter(_within(row, (WIDEST, 1)))
    return forms


def _bar(letter: Ink) -> Ink:
    """An I with its bars narrowed, so that Ⅷ has room."""
    stem = max(letter.strokes, key=lambda stroke: np.ptp(stroke[:, 1]))
    ends = stem[[stem[:, 1].argmin(), stem[:, 1].argmax()]]
    axis = np.interp(letter.xy[:, 1], ends[:, 1], ends[:, 0])
    return letter.moved_to(np.column_stack([(letter.xy[:, 0] + axis) / 2, letter.xy[:, 1]]))


def _row(inks: Sequence[Ink], gap: float = GAP) -> Ink:
    strokes, left = [], 0.0
    for ink in inks:
        strokes += ink.moved_to(ink.xy + np.array([left - ink.box[0, 0], 0])).strokes
        left += np.ptp(ink.xy[:, 0]) + gap
    return Ink.of(strokes)


def _within(ink: Ink, room: tuple[float, float], centred: bool = True) -> Ink:
    """Shrinks ink to the height of `room`, narrows it to its width, and centres it in the cell."""
    scales = np.minimum(room / np.maximum(ink.box[1] - ink.box[0], 1e-9), 1)
    centre = 0.5, 0.5 if centred else ink.centre[1]
    return ink.moved_to((ink.xy - ink.centre) * (scales.min(), scales[1]) + centre)


def _lighter(ink: Ink) -> Ink:
    widths = np.where(ink.points[:, 2] == UNMEASURED, 1, ink.points[:, 2])
    return Ink(np.column_stack([ink.xy, LIGHTER * widths]), ink.offsets)
