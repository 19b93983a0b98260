"""The forms that punctuation takes in a column of text."""

VERTICAL: dict[str, str] = dict(
    zip(
        "，、。：；！？〖〗…—＿（）｛｝〔〕【】《》〈〉「」『』［］\u2015\u22ef“”‘’",
        "︐︑︒︓︔︕︖︗︘︙︱︳︵︶︷︸︹︺︻︼︽︾︿﹀﹁﹂﹃﹄﹇﹈︱︙﹃﹄﹁﹂",
        strict=True,
    )
)
"""Each mark's vertical form. Quotes become corner brackets, as GB/T 15834 has them."""
