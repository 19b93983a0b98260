"""From a writer's folder to their hand."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from fontgen.characters.marks.designs import marks
from fontgen.characters.song import SongFont
from fontgen.characters.song_form import SongForm
from fontgen.core.errors import InputError
from fontgen.core.output_files import TRY_AGAIN
from fontgen.core.report import Note, ShownPage, listed
from fontgen.matching.form_cache import cached_forms
from fontgen.matching.hand import Hand
from fontgen.matching.select_samples import FEWEST, select_samples
from fontgen.matching.written_pages import usual_spacing, with_taken
from fontgen.samples.extra_characters import read_extra, unmade
from fontgen.samples.folder import read_contents
from fontgen.samples.own_style import read_style
from fontgen.samples.pages.model_files import NO_MODELS
from fontgen.samples.sheet_outcomes import judged, relabelled, without_repeats


def read_writer(
    folder: Path,
    shared: Mapping[str, SongForm],
    song: SongFont,
    cores: int,
    fewest: int = FEWEST,
    cache: Path | None = None,
    templates: bool = True,
) -> tuple[Hand, list[ShownPage]]:
    """Reads a writer's folder as their hand, and returns it with the pages for the proof.

    Samples teach whatever the charset, so the forms that `shared` lacks are made here. Only the
    paper's method needs their `templates`.
    """
    read_style(folder)  # so that a damaged one stops this writer, and no other
    contents = read_contents(folder, cores, cache)
    samples, left_out = contents.samples, contents.left_out
    written = sorted({sample.character for sample in samples})
    asked = [c for c in read_extra(folder) if c not in shared and c not in marks()]
    known = {c for c in written if c in shared and (shared[c].template or not templates)}
    made = cached_forms(sorted({*written, *asked} - known), song, cores, cache, templates)
    forms = {c: form for c in written if (form := made.get(c) or shared.get(c))}
    hand = select_samples(
        samples,
        left_out,
        forms,
        cores,
        contents.insisted_places,
        cache,
        contents.pages,
        song.region,
    )
    if cache and any(note.reason == NO_MODELS for note in left_out):
        cache.mkdir(parents=True, exist_ok=True)
        (cache / TRY_AGAIN).write_text(str(time.time_ns()))
    pages = with_taken(judged(contents.pages, hand.left_out), hand.cut_outs, contents.read_as)
    notes = without_repeats(hand.left_out, pages)
    if len(hand.guided) < fewest:
        raise _too_few(folder, len(hand.guided), notes)
    notes += [unmade(c) for c in asked if c not in made and c not in hand.written]
    extra, mended = {c: made[c] for c in asked if c in made}, relabelled(pages) + hand.mended
    hand = replace(hand, locked=contents.choices.locked, barred=contents.choices.barred_donors)
    return replace(
        hand, left_out=notes, forms=extra | hand.forms, mended=mended, spacing=usual_spacing(pages)
    ), pages


def _too_few(folder: Path, count: int, notes: Sequence[Note]) -> InputError:
    files_first = sorted(notes, key=lambda note: bool(note.character))
    en = f"has {count} usable hanzi, but a font needs at least {FEWEST}, and is best with 300"
    zh = f"可用的汉字只有 {count} 个；生成字体至少需要 {FEWEST} 个，最好有 300 个。请再写一些。"
    causes = [dict(note) for note in files_first]
    return InputError(
        "\n".join([en, *listed(causes, "en")]), "\n".join([zh, *listed(causes, "zh")])
    ).about(str(folder))
