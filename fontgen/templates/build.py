"""Templates for a set of characters."""

from collections.abc import Iterable
from functools import partial

from fontgen.parallel import spread
from fontgen.templates.guides import guide
from fontgen.templates.normalize import Template, normalize
from fontgen.templates.skeleton import skeleton_of
from fontgen.templates.song import SongFont


def template_of(character: str, song: SongFont) -> Template | None:
    """None for a character that has no guide, or no Song glyph."""
    strokes = guide(character)
    raster = song.rasterize(character) if strokes else None
    return normalize(strokes, skeleton_of(raster)) if strokes and raster else None


def build_templates(characters: Iterable[str], song: SongFont, cores: int) -> dict[str, Template]:
    wanted = list(characters)
    made = spread(partial(template_of, song=song), wanted, cores, "Making templates")
    return {c: template for c, template in zip(wanted, made, strict=True) if template}
