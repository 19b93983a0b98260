"""TrueType outlines: the glyf table, and the tables that only it needs."""

import numpy as np
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import newTable
from fontTools.ttLib.tables import _g_l_y_f as glyf
from fontTools.ttLib.tables.ttProgram import Program

from fontgen.core.ink import Array
from fontgen.fonts.glyphs import Glyphs, encoded, in_short_runs

SMOOTH_AT_EVERY_SIZE = {0xFFFF: 0b1111}
SMART_DROPOUT = ["PUSHW[]", "511", "SCANCTRL[]", "PUSHB[]", "4", "SCANTYPE[]"]  # at every size
NO_INSTRUCTIONS = bytes(2)


def add_truetype(builder: FontBuilder, glyphs: Glyphs) -> Array:
    """Add the outlines, and return the (glyphs, 4) boxes that the metrics must agree with."""
    builder.setupGlyf({}, calcGlyphBounds=False)  # given glyphs, it would unpack every one
    table = builder.font["glyf"]
    table.glyphs = dict(zip(glyphs.order, map(glyf.Glyph, _records(glyphs)), strict=True))
    table.padding = 2
    maxp = builder.font["maxp"]
    maxp.maxPoints = int(np.diff(glyphs.offsets).max())
    maxp.maxContours = int(np.diff(glyphs.first_contours).max())
    gasp = builder.font["gasp"] = newTable("gasp")
    gasp.gaspRange = dict(SMOOTH_AT_EVERY_SIZE)
    prep = builder.font["prep"] = newTable("prep")  # thin strokes survive black-and-white drawing
    prep.program = Program()
    prep.program.fromAssembly(SMART_DROPOUT)
    maxp.maxStackElements = 1
    return glyphs.boxes


def _records(glyphs: Glyphs) -> list[bytes]:
    """Each glyph as OpenType's "simple glyph description"; nothing for a space."""
    offsets, counts = glyphs.offsets, np.diff(glyphs.first_contours)
    moves = np.diff(glyphs.points, axis=0, prepend=np.zeros((1, 2), np.int32))
    firsts = offsets[:-1][counts > 0]
    moves[firsts] = glyphs.points[firsts]
    x_flags, xs = _axis(moves[:, 0], offsets, glyf.flagXShort, glyf.flagXsame)
    y_flags, ys = _axis(moves[:, 1], offsets, glyf.flagYShort, glyf.flagYsame)
    flags = _flags(glyphs.on_curve * glyf.flagOnCurve | x_flags | y_flags, offsets, firsts)
    headers = np.column_stack([counts, glyphs.boxes]).astype(">i2")
    lasts = (glyphs.contours[1:] - 1 - np.repeat(offsets[:-1], counts)).astype(">u2")
    ends = np.split(lasts, glyphs.first_contours[1:-1])
    return [
        header.tobytes() + end.tobytes() + NO_INSTRUCTIONS + flag + x + y if flag else b""
        for header, end, flag, x, y in zip(headers, ends, flags, xs, ys, strict=True)
    ]


def _axis(
    moves: Array, offsets: Array, short_flag: int, same_flag: int
) -> tuple[Array, list[bytes]]:
    """Each point's flags and each glyph's bytes: a move takes none, one or two."""
    still, long = moves == 0, np.abs(moves) > 0xFF
    short = ~still & ~long
    flags = short * short_flag | (~long & (moves >= 0)) * same_flag
    codes = np.column_stack([np.where(long, moves >> 8, np.abs(moves)), moves])
    return flags, encoded(codes, short + 2 * long, offsets)


def _flags(flags: Array, offsets: Array, firsts: Array) -> list[bytes]:
    """Each glyph's flags, a run of equal ones as the first and a count."""
    fresh = np.diff(flags, prepend=-1) != 0
    fresh[firsts] = True
    starts = np.flatnonzero(in_short_runs(fresh, 0x100))  # the count is one byte
    repeats = np.diff(starts, append=len(flags)) - 1
    codes = np.column_stack([flags[starts] | (repeats > 0) * glyf.flagRepeat, repeats])
    return encoded(codes, 1 + (repeats > 0), np.searchsorted(starts, offsets))
