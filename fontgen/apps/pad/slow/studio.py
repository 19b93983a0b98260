"""A few glyphs made afresh from a writer's last build: candidates, specimens and rewrites."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from fontgen.apps.pad.lessons import svg_path
from fontgen.apps.pad.slow.judging import latest_samples
from fontgen.apps.pad.stamps import Stamp, stamps
from fontgen.characters.natural_spacing import gap_of
from fontgen.characters.song_form import load_forms
from fontgen.core.archives import load_array, load_inks
from fontgen.core.cache import DAMAGE, Cache
from fontgen.core.choices import Method
from fontgen.core.errors import InputError
from fontgen.core.ink import Ink
from fontgen.core.outline import Outline
from fontgen.core.output_files import Format
from fontgen.core.pen import Pen
from fontgen.core.plane import as_pairs
from fontgen.fonts.assemble import assemble
from fontgen.fonts.names import font_names, terms
from fontgen.generation.donor_cache import DONORS
from fontgen.generation.glyphs import GlyphMaker
from fontgen.generation.marks.lettering import is_mark, make_marks
from fontgen.generation.pieces import Loan
from fontgen.generation.proofreading import proofread
from fontgen.matching.hand import load_hand
from fontgen.matching.reasons import as_path
from fontgen.matching.scale import sizes
from fontgen.methods.network.model import load_network
from fontgen.outlines.glyph import outline
from fontgen.samples.choices import Choices
from fontgen.samples.stroke_files import read_stroke_file
from fontgen.workspace.config import Config
from fontgen.workspace.writers import WORK, cache_of

CANDIDATES = 8
WRITERS = 2  # whose builds stay in memory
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

    def font(self, inks: Mapping[str, Ink], config: Config) -> bytes:
        outlines = {character: self.outline(ink, config) for character, ink in inks.items()}
        names, gap = font_names("specimen"), gap_of(self.maker.hand.spacing)
        return assemble(outlines, Format.TTF, names, terms(), 0, config.spacing, gap)


_loaded: dict[str, tuple[tuple[Stamp, ...], Bench]] = {}  # by writer, the latest last


def get_ready(writer: str, text: str) -> None:
    """Loads the build, and all that a specimen of `text` needs when every glyph is tidied."""
    specimen(writer, text, Config(neatness=1), Choices())


def candidates(writer: str, character: str, config: Config, choices: Choices) -> dict[str, Any]:
    """A generated glyph, the donors that it is made of, and others that could take its place."""
    bench = _bench_of(writer)
    maker = bench.maker
    if character not in maker.forms or character in maker.hand.written:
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
        hanzi = [c for c in dict.fromkeys(text) if c in maker.forms]
        made = zip(hanzi, proofread(map(maker.glyph, hanzi)), strict=True)
        bench.specimens[key] = {character: glyph.ink for character, glyph in made}
    inks = {c: bench.strokes[c] for c in text if c in bench.strokes} | bench.specimens[key]
    return bench.font(inks, config)


def rewritten(writer: str, files: Sequence[Path], config: Config) -> bytes:
    """A TTF of the samples in these files of the pad, nearly as the next build will have them.

    While that build runs, the last one that was loaded serves.
    """
    with suppress(InputError):
        _bench_of(writer)
    if writer not in _loaded:
        raise InputError(*NOT_BUILT)
    _, bench = _loaded[writer]
    maker, new = bench.maker, [sample for file in files for sample in read_stroke_file(file)]
    in_ems = sizes([*new, *latest_samples(files[-1])], maker.forms)
    written = {s.character: s.ink.placed(size) for s, size in zip(new, in_ems, strict=False)}
    kept = "".join(sample.character for sample in new if sample.rewrite)
    hand = replace(maker.hand, written=maker.hand.written | written, kept=kept, alternates={})
    hanzi = [c for c in written if not is_mark(c)]
    glyphs = proofread(map(replace(maker, hand=hand).glyph, hanzi))
    inks = {c: glyph.ink for c, glyph in zip(hanzi, glyphs, strict=True)}
    if marks := written.keys() - inks.keys():
        made = make_marks(hand, bench.strokes, maker.seed, bench.pen.width).inks
        inks |= {c: made[c] for c in marks if c in made}
    return bench.font(inks, config)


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
    own = [WORK / writer / name for name in ("hand.npz", "network.npz", "strokes.npz")]
    found = stamps([*own, WORK.parent / "templates.npz"])
    dates = [date for _, date, _ in found[: len(own)]]
    try:
        if len(found) > len(own) and dates == sorted(dates):  # or a build got only part of the way
            if writer not in _loaded or _loaded[writer][0] != found:
                _loaded.pop(writer, None)
                _loaded[writer] = found, _bench(*found)
                for other in [*_loaded][:-WRITERS]:
                    del _loaded[other]
            return _loaded[writer][1]
    except DAMAGE:
        pass
    raise InputError(*NOT_BUILT)


def _bench(*files: Stamp) -> Bench:
    hand_file, network, strokes, templates = (Path(name) for name, _, _ in files)
    hand = load_hand(hand_file)
    method, neatness, seed = (load_array(strokes, k).item() for k in ("method", "neatness", "seed"))
    inks = {key: rounded.ink for key, rounded in load_inks(strokes).items()}
    donors = Cache(cache_of(strokes.parent.name), DONORS)
    song = {c: form for c, form in (load_forms(templates) | hand.forms).items() if c in inks}
    free, settings = replace(hand, barred=""), (Method(method), neatness, seed)
    maker = GlyphMaker.learn(free, song, load_network(network), *settings, 1, donors)
    return Bench(maker, hand.barred, inks, Pen(*load_array(strokes, "pen").tolist()))
