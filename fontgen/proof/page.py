"""proof.html: one file, with the font inside it."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from fontgen.characters.script import LANGUAGES, in_script
from fontgen.core.choices import Weight
from fontgen.core.report import SUPERSEDED, Note, ShownPage, Step
from fontgen.proof.built import BuiltFont
from fontgen.proof.passages import HEADLINE, INVITATION, PASSAGES, WEIGHED
from fontgen.proof.sheets import DROPPED, STATES, USES, figures
from fontgen.proof.summary import Summary

SHOWN = 48  # characters in each grid of the comparison: whole rows of six or eight
STEPS = {
    Step.TIGHTENED: (
        "笔画已收拢，或部分改用标准笔画",
        "Strokes were pulled into place, or a few are standard ones",
    ),
    Step.REBUILT: (
        "改用你其他字里的笔画；要保留原样，请在 review.txt 中写“采用：”加这个字",
        "Made from your other samples; to keep yours, put “use:” and the character in review.txt",
    ),
    Step.LAYOUT: ("改用标准笔画", "Drawn with standard strokes"),
}
WEIGHTS = {Weight.LIGHT: "细体", Weight.REGULAR: "常规", Weight.BOLD: "粗体"}


def proof_page(
    summary: Summary, font: BuiltFont, pages: Sequence[ShownPage], excerpts: Mapping[Weight, bytes]
) -> str:
    """Of the weights beside the regular one, the page holds only the glyphs that it shows."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    named = [
        summary.names.family_zh,
        *{note.source for note in (*summary.left_out, *summary.mended)},
    ]

    def local(text: str) -> str:
        return in_script(text, summary.region, *(name for name in named if name in text))

    environment.filters["local"] = local
    return environment.get_template("page.html").render(
        summary=summary,
        language=LANGUAGES[summary.region],
        font=font,
        font_base64=b64encode(font.data).decode(),
        excerpts={weight: b64encode(data).decode() for weight, data in excerpts.items()},
        weights=WEIGHTS,
        weighed=WEIGHED,
        present=set(font.characters),
        own=set(summary.written),
        headline=HEADLINE,
        invitation=INVITATION,
        steps=STEPS,
        passages=PASSAGES,
        written=spread_over(summary.written, SHOWN),
        generated=spread_over(summary.generated, SHOWN),
        pages=figures(pages, summary.left_out),
        states=STATES,
        uses=USES,
        dropped=DROPPED,
        left_out=by_cause(summary.left_out),
        mended=by_cause(summary.mended),
        checked=[*summary.doubts, *(c for c in summary.written if c not in summary.doubts)],
    )


def spread_over(characters: str, count: int) -> str:
    """At most `count` of `characters`, at even steps, so that none is picked for its looks."""
    count = min(count, len(characters))
    return "".join(characters[k * len(characters) // count] for k in range(count))


def by_cause(notes: Iterable[Note]) -> dict[tuple[str, str, str], list[Note]]:
    """The notes for each file and cause, in Chinese and English. Replaced samples are last."""
    groups = defaultdict(list)
    for note in sorted(notes, key=lambda note: note.reason in SUPERSEDED):
        groups[note.source, note.zh, note.en].append(note)
    return groups
