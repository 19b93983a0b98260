"""A build's facts, with markup wherever a user's text goes."""

from fontgen.core.report import Facts, Note

from helpers.fonts import HANZI, small_outlines

MARKUP = '<i id="x">&amp;{{1}}%s</i>'
POOR = {"reason": "poor-match", "en": "It matches badly.", "zh": "与模板不符。"}
FACTS = Facts(
    method="full",
    samples=7,
    used=5,
    taught=5,
    mended=(),
    doubts={HANZI[3]: 2.5, HANZI[0]: -4.0},
    written=HANZI[:5],
    generated=HANZI[5:],
    marks="".join(c for c in small_outlines() if c not in HANZI),
    missing="龘",
    doubtful={HANZI[5]: -0.5},
    fell_back={"tightened": HANZI[5:7], "rebuilt": "", "layout": HANZI[7]},
    write_next="永和",
    left_out=(
        Note(source="a.pot", character="鼻", **POOR),
        Note(source="a.pot", character="心", **POOR),
        Note(source=MARKUP, character="", reason="unknown", en=MARKUP, zh=MARKUP),
    ),
)
