"""Templates for a set of characters."""

from collections.abc import Iterable
from functools import partial

from fontgen.characters.guides import guide_of
from fontgen.characters.song import SongFont
from fontgen.core.parallel import parallel_map
from fontgen.methods.skeletons.normalize import Template, normalize
from fontgen.methods.skeletons.skeleton import skeleton_of


def template_of(character: str, song: SongFont) -> Template | None:
    """Makes a character's template. Returns None if it has no guide, or no Song glyph."""
    strokes = guide_of(character)
    raster = song.rasterize(character) if strokes else None
    return normalize(strokes, skeleton_of(raster)) if strokes and raster else None


def build_templates(characters: Iterable[str], song: SongFont, cores: int) -> dict[str, Template]:
    wanted = list(characters)
    made = parallel_map(partial(template_of, song=song), wanted, cores, "Making templates")
    return {c: template for c, template in zip(wanted, made, strict=True) if template}
