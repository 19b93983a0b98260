"""A few glyphs made afresh from a writer's last build: candidates, and a specimen of a style."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from fontgen.apps.pad.lessons import svg_path
from fontgen.apps.pad.stamps import Stamp, stamps
from fontgen.characters.natural_spacing import gap_of
from fontgen.characters.song_form import load_forms
from fontgen.core.archives import load_array, load_inks
from fontgen.core.cache import DAMAGE
from fontgen.core.choices import Method
from fontgen.core.errors import InputError
from fontgen.core.ink import Ink
from fontgen.core.outline import Outline
from fontgen.core.output_files import Format
from fontgen.core.pen import Pen
from fontgen.core.plane import as_pairs
from fontgen.fonts.assemble import assemble
from fontgen.fonts.names import font_names, terms
from fontgen.generation.glyphs import GlyphMaker
from fontgen.generation.pieces import Loan
from fontgen.generation.proofreading import proofread
from fontgen.matching.hand import load_hand
from fontgen.matching.reasons import as_path
from fontgen.outlines.glyph import outline
from fontgen.samples.choices import Choices
from fontgen.workspace.config import Config
from fontgen.workspace.writers import WORK

CANDIDATES = 8
DECIMALS = 4  # of an em, in strokes that may be stored
NOT_BUILT = (
    "This needs the work files of a finished build. Build the font, and try again",
    "需要先完成一次生成。请生成字体后再试",
)


@dataclass
class Bench:
    """A writer's last build, ready to make more glyphs."""

    maker: GlyphMaker
    """No donor is barred in it."""
    barred: str
    strokes: dict[str, Ink]
    """These two are as they were built."""
    pen: Pen
    specimens: dict[tuple[float, str, str], dict[str, Ink]] = field(default_factory=dict)

    def outline(self, ink: Ink, config: Config) -> Outline:
        width = config.pen or self.pen.width
        return outline(ink, width, thinning=self.pen.thinning, style=config.pen_style)


def get_ready(writer: str, text: str) -> None:
    """Loads the build, and all that a specimen of `text` needs when every glyph is tidied."""
    specimen(writer, text, Config(neatness=1), Choices())


def candidates(writer: str, character: str, config: Config, choices: Choices) -> dict[str, Any]:
    """A generated glyph, the donors that it is made of, and others that could take its place."""
    bench = _bench_of(writer)
    maker = bench.maker
    if character not in maker.layouts or character in maker.hand.written:
        return {"current": None, "loans": [], "others": []}

    def shown(ink: Ink) -> dict[str, Any]:
        strokes = [stroke.round(DECIMALS).tolist() for stroke in ink.strokes]
        return {"path": svg_path(bench.outline(ink, config).draw), "strokes": strokes}

    [built] = proofread([maker.adjusted(maker.neatness, bench.barred).glyph(character)])
    others = maker.adjusted(config.neatness, choices.barred_donors).candidates(
        character, CANDIDATES
    )
    locked = choices.locked.get(character)
    return {
        "current": shown(locked or bench.strokes[character]),
        "loans": [_lent(maker, loan) for loan in dict.fromkeys(built.loans)],
        "others": [shown(glyph.ink) for glyph in others],
    }


def specimen(writer: str, text: str, config: Config, choices: Choices) -> bytes:
    """A TTF of those characters of `text` that the font has, in another style."""
    bench = _bench_of(writer)
    if (key := (config.neatness, choices.barred_donors, text)) not in bench.specimens:
        maker = bench.maker.adjusted(config.neatness, choices.barred_donors)
        hanzi = [c for c in dict.fromkeys(text) if c in maker.layouts]
        made = zip(hanzi, proofread(map(maker.glyph, hanzi)), strict=True)
        bench.specimens[key] = {character: glyph.ink for character, glyph in made}
    inks = {c: bench.strokes[c] for c in text if c in bench.strokes} | bench.specimens[key]
    outlines = {character: bench.outline(ink, config) for character, ink in inks.items()}
    gap = gap_of(bench.maker.hand.spacing)
    return assemble(outlines, Format.TTF, font_names(writer), terms(), 0, config.spacing, gap)


def _lent(maker: GlyphMaker, loan: Loan) -> dict[str, str]:
    """The donor's whole ink and the part that it lends, as paths in one square."""
    assert maker.bank
    donor = maker.bank.donors[loan.donor]
    piece = donor.piece(loan.strokes, maker.habits.tidying, last=False)
    points = as_pairs(piece.points)
    part = Ink.of(points[a:b] for a, b in zip(piece.breaks, piece.breaks[1:], strict=False))
    whole = donor.assignment.line
    lines = ["M" + line for line in as_path(Ink.joined([whole, part])).split("M")[1:]]
    paths = "".join(lines[: len(whole)]), "".join(lines[len(whole) :])
    return {"donor": loan.donor, "whole": paths[0], "part": paths[1]}


def _bench_of(writer: str) -> Bench:
    own = [WORK / writer / name for name in ("hand.npz", "layouts.npz", "strokes.npz")]
    found = stamps([*own, WORK.parent / "templates.npz"])
    dates = [date for _, date, _ in found[: len(own)]]
    try:
        if len(found) > len(own) and dates == sorted(dates):  # or a build got only part of the way
            return _bench(*found)
    except DAMAGE:
        pass
    raise InputError(*NOT_BUILT)


@lru_cache(2)
def _bench(*files: Stamp) -> Bench:
    hand_file, layouts, strokes, templates = (Path(name) for name, _, _ in files)
    hand = load_hand(hand_file)
    method, neatness, seed = (load_array(strokes, k).item() for k in ("method", "neatness", "seed"))
    song = load_forms(templates) | hand.forms
    free, prices = replace(hand, barred=""), load_array(strokes, "prices")
    maker = GlyphMaker.learn(
        free, song, load_inks(layouts), Method(method), neatness, seed, 1, prices
    )
    return Bench(maker, hand.barred, load_inks(strokes), Pen(*load_array(strokes, "pen").tolist()))
