"""Hanzi that a font lacks, generated as a build would."""

from collections.abc import Sequence

from fontgen.apps.writer_hand import hand_of
from fontgen.core.centre_lines import CentreLines
from fontgen.core.ink import Ink
from fontgen.core.machine import usable_cores
from fontgen.generation.glyphs import GlyphMaker
from fontgen.methods.deriving.song_forms import song_forms
from fontgen.network.layouts import make_layouts
from fontgen.outlines.centre_lines import curves_of


def new_hanzi(characters: Sequence[str], writer: str, like: CentreLines) -> dict[str, Ink]:
    """The curves of those that have a template, in the pen of `like`."""
    cores = usable_cores()
    hand, config = hand_of(writer, cores)
    forms = song_forms(characters, config.song, cores)
    layouts = make_layouts(hand, forms, config.method, config.points, config.seed, cores)
    settings = config.method, config.neatness, config.seed
    glyphs = GlyphMaker.learn(hand, forms, layouts, *settings, cores).make([*layouts], cores)
    curves = curves_of([glyph.ink for glyph in glyphs.values()], like.pen, like.style)
    return dict(zip(glyphs, curves, strict=True))
