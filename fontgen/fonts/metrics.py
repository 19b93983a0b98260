"""The measures that every font shares, in font units with y up from the Latin baseline."""

from fontgen.core.ink import BASELINE
from fontgen.core.outline import UNITS_PER_EM

EM = UNITS_PER_EM
EM_TOP = round(BASELINE * EM)
EM_BOTTOM = EM_TOP - EM
OVERHANG = 60  # room for ink beyond the em square; much more, and Word doubles the line height
ASCENT = EM_TOP + OVERHANG
DESCENT = EM_BOTTOM - OVERHANG
RULE = 50  # the thickness of an underline or a strikeout: about that of the pen
UNDERLINE = EM_BOTTOM - 5  # its top edge, just clear of the hanzi
STRIKEOUT = (EM_TOP + EM_BOTTOM + RULE) // 2  # its top edge, so that it crosses their middle
SCRIPT_SIZE = 650  # the em of subscripts and superscripts, and below how far each is moved
SUBSCRIPT_DROP = 140
SUPERSCRIPT_RISE = 350
