"""The forms that punctuation takes in a column of text."""

from fontgen.core.ink import Ink

VERTICAL: dict[str, str] = dict(
    zip(
        "，、。：；！？〖〗…—＿（）｛｝〔〕【】《》〈〉「」『』［］\u2015\u22ef“”‘’～\u301c",
        "︐︑︒︓︔︕︖︗︘︙︱︳︵︶︷︸︹︺︻︼︽︾︿﹀﹁﹂﹃﹄﹇﹈︱︙﹃﹄﹁﹂\u2e2f\u2e2f",
        strict=True,
    )
)
"""Each mark's vertical form. Quotes become corner brackets, as GB/T 15834 has them."""
COLUMN = {form: mark for mark, form in reversed(VERTICAL.items())}
"""The mark that each vertical form is made from: the first that has it."""

UPRIGHT = {**dict.fromkeys("，、。", (0.5, -0.6)), **dict.fromkeys("：；！？", (0.48, 0.0))}
"""Ems by which these move, to the right of the column."""
CLOCKWISE = "「」『』＿"
"""These turn. The rest, being symmetric, flip about the diagonal, so that a lean becomes a rise."""


def in_column(character: str, ink: Ink) -> Ink:
    """The strokes of a mark's vertical form, from its own."""
    if character in UPRIGHT:
        return ink.moved_to(ink.xy + UPRIGHT[character])
    flipped = ink.xy[:, ::-1]
    return ink.moved_to(flipped * (-1, 1) + (1, 0) if character in CLOCKWISE else flipped)
