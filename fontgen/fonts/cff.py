"""PostScript outlines: a CID-keyed CFF table of Type 2 charstrings (Adobe notes 5176 and 5177)."""

import numpy as np
from fontTools.cffLib import FDArrayIndex, FDSelect, FontDict
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString, encodeIntT2

from fontgen.core.ink import Array
from fontgen.fonts.cubics import Cubics, cubics
from fontgen.fonts.glyphs import Glyphs, encoded, in_short_runs
from fontgen.fonts.metrics import EM, EM_TOP
from fontgen.fonts.names import ENGLISH, Names

RLINETO, RRCURVETO, ENDCHAR, RMOVETO = 5, 8, 14, 21
OPERATORS = 32  # the bytes below this are operators
IS_OPERAND = np.array([1, 1, 0, 1, 1, 1, 1, 1, 1, 0], np.int16)  # in a row of `_paths`
LONGEST_RUN = 8  # segments to one operator: the stack holds 48 numbers, and a curve takes 6
WORD = 4  # bytes kept for a token: three would do, but NumPy copies rows of four more quickly


def add_cff(builder: FontBuilder, glyphs: Glyphs, names: Names, version: str) -> Array:
    """Add the outlines, and return the (glyphs, 4) boxes that the metrics must agree with."""
    curves = cubics(glyphs)
    widths = [b"" if width == EM else encodeIntT2(width) for width in glyphs.advances.tolist()]
    paths = _paths(curves, glyphs.first_contours)
    charstrings = {
        name: T2CharString(bytecode=width + path + bytes([ENDCHAR]))
        for name, width, path in zip(glyphs.order, widths, paths, strict=True)
    }
    info = {
        "ROS": ("Adobe", "Identity", 0),
        "CIDCount": len(glyphs.order),
        "CIDFontVersion": float(version),
        "FamilyName": names.family,
        "FullName": names.records(ENGLISH)[4],
        "Weight": names.style,
        "FontBBox": [*curves.boxes[:, :2].min(0).tolist(), *curves.boxes[:, 2:].max(0).tolist()],
    }
    builder.setupCFF(names.postscript, info, charstrings, {"defaultWidthX": EM})

    # FontBuilder makes a name-keyed font. A CID-keyed one keeps its Private DICT in a Font DICT.
    top = builder.font["CFF "].cff.topDictIndex[0]
    only = FontDict()
    only.FontName, only.Private = names.postscript, top.Private
    del top.Private
    top.FDArray = FDArrayIndex()
    top.FDArray.append(only)
    top.FDSelect = FDSelect(format=3)
    top.FDSelect.gidArray = [0] * len(glyphs.order)
    builder.setupVerticalOrigins({}, EM_TOP)
    return curves.boxes


def _paths(curves: Cubics, first_contours: Array) -> list[bytes]:
    """The drawing operators of each glyph, with their operands."""
    start, end = curves.controls[0], curves.controls[3]
    count, straight, firsts = len(start), curves.straight, curves.contours[:-1]
    offsets = curves.contours[first_contours]

    # One row to a segment: a move and its operator, six operands, and their operator.
    tokens = np.zeros((count, 10), np.int16)
    used = np.zeros((count, 10), bool)
    pen = np.roll(end, 1, axis=0)
    pen[offsets[offsets < count]] = 0
    tokens[:, :2], tokens[:, 2] = start - pen, RMOVETO
    used[firsts, :3] = True
    for column, moves in enumerate(np.diff(curves.controls, axis=0).transpose(0, 2, 1)):
        tokens[:, 3 + 2 * column], tokens[:, 4 + 2 * column] = moves
    tokens[straight, 3:5] = end[straight] - start[straight]
    used[:, 3:5], used[:, 5:9] = True, ~straight[:, None]
    tokens[:, 9] = np.where(straight, RLINETO, RRCURVETO)
    used[:, 9] = np.roll(_run_starts(straight, firsts), -1)

    # Every token's bytes come from a table: the operators, then each number up to the largest.
    reach = int(np.abs(tokens).max())
    spellings = [bytes([operator]) for operator in range(OPERATORS)]
    spellings += map(encodeIntT2, range(-reach, reach + 1))
    tokens += (OPERATORS + reach) * IS_OPERAND
    codes = np.array([list(spelling.ljust(WORD)) for spelling in spellings], np.uint8)
    lengths = np.array(list(map(len, spellings)), np.uint8)
    places = np.flatnonzero(used)
    chosen, starts = tokens.take(places), places.searchsorted(offsets * len(IS_OPERAND))
    return encoded(codes.take(chosen, 0), lengths.take(chosen), starts)


def _run_starts(straight: Array, firsts: Array) -> Array:
    """(n,) bool: the segments that cannot share the operator of the one before."""
    fresh = straight != np.roll(straight, 1)
    fresh[firsts] = True
    return in_short_runs(fresh, LONGEST_RUN)
