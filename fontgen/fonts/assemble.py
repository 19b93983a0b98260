"""From outlines to the bytes of a font file."""

from collections.abc import Mapping
from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib.tables.otBase import USE_HARFBUZZ_REPACKER

from fontgen.characters.natural_spacing import GAP
from fontgen.core.choices import Advances
from fontgen.core.outline import Outline
from fontgen.core.output_files import Format
from fontgen.fonts import tables
from fontgen.fonts.cff import add_cff
from fontgen.fonts.glyphs import Glyphs
from fontgen.fonts.metrics import EM
from fontgen.fonts.names import Names, Terms
from fontgen.fonts.positioning import add_positioning
from fontgen.fonts.substitutions import add_substitutions
from fontgen.fonts.truetype import add_truetype


def assemble(
    outlines: Mapping[str, Outline],
    format: Format,
    names: Names,
    terms: Terms,
    samples: int = 0,
    spacing: Advances = Advances.EVEN,
    gap: float = GAP,
) -> bytes:
    """A font of these glyphs and a .notdef. The same arguments give the same bytes.

    `gap` is the ems between two hanzi in natural spacing, which an even font offers as `palt`.
    """
    glyphs, version = Glyphs.of(outlines), tables.version_of(samples)
    if spacing is Advances.NATURAL:
        glyphs = glyphs.spaced_naturally(gap)
    builder = FontBuilder(EM, isTTF=format != Format.OTF)
    builder.font.recalcBBoxes = False  # the boxes are known, and fontTools would redraw each glyph
    builder.font.cfg[USE_HARFBUZZ_REPACKER] = False  # the same bytes, with HarfBuzz or without
    builder.setupGlyphOrder(glyphs.order)
    if format == Format.OTF:
        boxes = add_cff(builder, glyphs, names, version)
    else:
        boxes = add_truetype(builder, glyphs)
    tables.add_metrics(builder, glyphs, boxes, version)
    tables.add_vertical_metrics(builder, glyphs, boxes)
    tables.add_cmap(builder, glyphs)
    tables.add_os2(builder, glyphs, names.weight, names.region)
    tables.add_names(builder, glyphs, names, terms, version)
    tables.add_script(builder, glyphs, names.region)
    add_substitutions(builder.font, glyphs)
    add_positioning(builder.font, glyphs, spacing, gap)
    if format == Format.WOFF2:
        builder.font.flavor = "woff2"
    file = BytesIO()
    builder.save(file)
    return file.getvalue()
