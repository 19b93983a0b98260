"""Each character's guide and template, for the embedded Song font or any other."""

from collections.abc import Iterable
from functools import partial

from fontgen.characters.charset import ZHUYIN, is_ideograph
from fontgen.characters.footprint import Footprint, embedded_footprint
from fontgen.characters.guides import guide_of
from fontgen.characters.song import SongFont
from fontgen.characters.song_form import SongForm
from fontgen.core.ink import Ink
from fontgen.core.parallel import parallel_map
from fontgen.methods.alignment.guide_template import guide_template

NO_TEMPLATE = Ink.of([])


def song_forms(
    characters: Iterable[str], song: SongFont, cores: int, templates: bool = True
) -> dict[str, SongForm]:
    """Of those characters that can be generated."""
    wanted, work = list(characters), partial(song_form, song=song, template=templates)
    if song.is_embedded and not templates:  # nothing is worked out
        cores = 1
    made = parallel_map(work, wanted, cores, "制作模板 Making templates")
    return {c: form for c, form in zip(wanted, made, strict=True) if form}


def song_form(character: str, song: SongFont, template: bool = True) -> SongForm | None:
    """None unless it is zhuyin, or a hanzi or a radical that the font has.

    The embedded guides were held against the embedded font beforehand. So its glyph is not even
    drawn, unless the `template` is wanted.
    """
    guide = guide_of(character, song.region)
    if guide and character in ZHUYIN:  # Song has no style of its own for these
        return SongForm(guide.placed(), Footprint.of(guide), guide_template(guide))
    if not song.is_embedded:
        return _held(character, song, guide) if guide or is_ideograph(character) else None
    if not (guide and (footprint := embedded_footprint(character, song.region))):
        return None
    laid = _laid(character, song, guide) if template else NO_TEMPLATE
    return SongForm(guide.placed(), footprint, laid)


def _laid(character: str, song: SongFont, guide: Ink) -> Ink:
    from fontgen.methods.skeletons.normalize import normalize  # these two are slow to import
    from fontgen.methods.skeletons.skeleton import skeleton_of

    raster = song.rasterize(character)
    return normalize(guide, skeleton_of(raster)).ink if raster else NO_TEMPLATE


def _held(character: str, song: SongFont, guide: Ink | None) -> SongForm | None:
    from fontgen.methods.deriving.deriver import embedded_deriver  # these two import torch
    from fontgen.methods.deriving.hold import hold

    if not (held := hold(embedded_deriver(), song, character, guide)):
        return None
    return SongForm(held.guide.placed(), Footprint.of(held.template), held.template)
