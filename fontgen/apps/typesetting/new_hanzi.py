"""Hanzi that a font lacks, generated as a build would."""

from collections.abc import Sequence

from fontgen.apps.writer_hand import hand_of
from fontgen.core.archives import RoundedInk
from fontgen.core.cache import Cache
from fontgen.core.centre_lines import CentreLines
from fontgen.core.choices import Method
from fontgen.core.machine import usable_cores
from fontgen.generation.donor_cache import DONORS
from fontgen.generation.glyphs import GlyphMaker
from fontgen.methods.deriving.song_forms import song_forms
from fontgen.network.of_writer import network_of
from fontgen.outlines.curves import cubics
from fontgen.outlines.pen_line import pen_line
from fontgen.workspace.writers import cache_of


def new_hanzi(characters: Sequence[str], writer: str, like: CentreLines) -> dict[str, RoundedInk]:
    """The curves of those that have a template, in the pen of `like`."""
    cores = usable_cores()
    hand, config = hand_of(writer, cores)
    forms = song_forms(characters, config.song, cores, config.method is Method.NETWORK)
    network = network_of(hand, config.method, config.points, config.seed, cache_of(writer))
    settings = config.method, config.neatness, config.seed
    donors = Cache(cache_of(writer), DONORS)
    glyphs = GlyphMaker.learn(hand, forms, network, *settings, cores, donors).make([*forms], cores)
    lines = {c: pen_line(glyph.ink, like.pen, like.style) for c, glyph in glyphs.items()}
    return {c: RoundedInk.of(cubics(line)) for c, line in lines.items()}
