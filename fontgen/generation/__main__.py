"""python -m fontgen.generation HAND.npz TEMPLATES.npz NETWORK.npz STROKES.npz FACTS.json"""

from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from fontgen.characters.charset import resolve, within
from fontgen.characters.marks.numbered import NUMERALS
from fontgen.characters.song_form import load_forms
from fontgen.core.archives import save_inks
from fontgen.core.cache import Cache
from fontgen.core.choices import Method
from fontgen.core.command import run_stage
from fontgen.core.report import Facts, Step
from fontgen.generation.donor_cache import DONORS
from fontgen.generation.glyph_cache import cached_glyphs
from fontgen.generation.glyphs import NOT_AS_WRITTEN, GlyphMaker
from fontgen.generation.marks.mark_cache import cached_marks
from fontgen.generation.writing_list import NEXT_BATCH, most_misread, write_next
from fontgen.matching.hand import load_hand
from fontgen.methods.network.model import load_network


def main(
    hand: Path,
    templates: Path,
    network: Path,
    strokes: Path,
    facts: Path,
    charset: Annotated[list[str], typer.Option()],
    neatness: Annotated[float, typer.Option()],
    method: Method = Method.FULL,
    seed: int = 0,
    cores: int = 1,
    cache: Path | None = None,
) -> None:
    """Make the strokes of every glyph, and say where each came from."""
    writer = load_hand(hand)
    song = within(load_forms(templates), charset) | writer.forms
    with Cache(cache, DONORS) as donors:
        settings = method, neatness, seed
        maker = GlyphMaker.learn(writer, song, load_network(network), *settings, cores, donors)
        glyphs = cached_glyphs(maker, donors, cache, cores)
    numerals = {c: glyphs[c].takes[0].ink for c in NUMERALS if c in glyphs}
    marks = cached_marks(writer, numerals, seed, maker.pen.width, cache)
    takes = marks.takes | {c: glyph.takes for c, glyph in glyphs.items()}
    inks = {c: takes[c][0] for c in sorted(takes)}
    alternates = {f"{c}.{k}": ink for c in takes for k, ink in enumerate(takes[c]) if k}
    beside = {"pen": maker.pen, "method": method.value, "neatness": neatness, "seed": seed}
    arrays = {name: np.array(value) for name, value in beside.items()}
    save_inks(strokes, inks | alternates, **arrays)
    generated = {
        c
        for c in glyphs
        if c in song and (c not in writer.written or glyphs[c].step in NOT_AS_WRITTEN)
    }
    doubts = sorted((-round(d, 1), c) for c, d in writer.doubts.items() if c not in generated)
    doubted = {c: glyph.doubt for c, glyph in glyphs.items() if glyph.doubt is not None}
    doubtful = most_misread(doubted, writer.region)
    found = Facts(
        method=method,
        region=writer.region,
        samples=writer.samples,
        used=len((glyphs.keys() | marks.own) & writer.written.keys() - generated),
        taught=len(writer.guided),
        written="".join(sorted((glyphs.keys() | marks.own) - generated)),
        generated="".join(sorted(generated)),
        marks="".join(c for c in marks.takes if c not in glyphs and c not in marks.own),
        missing="".join(c for c in resolve(charset) if c not in inks),
        left_out=tuple(writer.left_out),
        mended=tuple(writer.mended),
        doubts={c: -lack for lack, c in doubts},
        doubtful=doubtful,
        fell_back={step: "".join(c for c in glyphs if glyphs[c].step is step) for step in Step},
        spacing=writer.spacing,
        write_next=write_next(writer.written, writer.left_out, doubtful, NEXT_BATCH, writer.region),
    )
    facts.write_text(found.model_dump_json(), "utf-8")


if __name__ == "__main__":
    run_stage(main)
