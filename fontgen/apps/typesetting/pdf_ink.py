"""A page's strokes as the operators of a PDF."""

import numpy as np

from fontgen.apps.typesetting.ribbons import ribbons_of
from fontgen.apps.typesetting.strokes import Strokes
from fontgen.core.ink import Array

STEPS = 500  # to the em, in which every number is whole: a twentieth of a pen
TONES = 32  # levels of opacity
TONE_STATES = "".join(f"/T{k}<</ca {k / TONES:.3f}>>" for k in range(TONES + 1))
WORDS = [b"", b"m\n", b"c\n", b"cm\n", b"f\n", *(b"/T%d gs\n" % k for k in range(TONES + 1))]
NOTHING, MOVE, CURVE, SHIFT, FILL, FIRST_TONE = range(6)


def ink_operators(strokes: Strokes, size: float) -> bytes:
    """Fills each stroke once, in its tone. `size` is the em, and the unit is a millimetre.

    The origin moves to each stroke, which keeps the numbers short and the file small.
    """
    if not strokes.curves:
        return b""
    ribbons, count = ribbons_of(strokes.curves), len(strokes.curves)
    curves = np.round(ribbons.curves * (STEPS / size))
    firsts, lasts = ribbons.offsets[:-1], ribbons.offsets[1:] - 1
    of_curves = ribbons.strokes.repeat(np.diff(ribbons.offsets))
    starts = np.searchsorted(of_curves, np.arange(count + 1))
    origins = curves[starts[:-1], 2]
    curves -= origins[of_curves, None]
    shifts = np.column_stack([np.ones(count), np.full(count, 1j), np.diff(origins, prepend=0)])
    tones, none = FIRST_TONE + np.rint(strokes.tones * TONES), np.empty((count, 0), complex)
    # Each with the curve before which it stands, and in the order of any that tie.
    operations: list[tuple[Array, Array, int | Array]] = [
        (starts[1:], none, FILL),
        (starts[:-1], shifts, SHIFT),
        (starts[:-1], none, tones),
        (firsts, curves[lasts, 2:], MOVE),
        (np.arange(len(curves)), curves, CURVE),
    ]
    reach = int(max(abs(curves.view(float)).max(), abs(shifts.view(float)).max()))
    tokens = np.vstack([_tokens(operands, word, reach) for _, operands, word in operations])
    order = np.concatenate([places for places, _, _ in operations]).argsort(kind="stable")
    spellings = np.array(WORDS + [b"%d " % number for number in range(-reach, reach + 1)])
    body = spellings[tokens[order]].tobytes().translate(None, b"\0")
    return b"q %.7f 0 0 %.7f 0 0 cm\n%sQ\n" % (size / STEPS, size / STEPS, body)


def _tokens(operands: Array, word: int | Array, reach: int) -> Array:
    """(n, 7) the places in the spellings of up to three complex numbers, and then of a word."""
    tokens = np.full((len(operands), 7), NOTHING, np.int32)
    numbers = np.ascontiguousarray(operands).view(float)
    tokens[:, : numbers.shape[1]], tokens[:, 6] = numbers + len(WORDS) + reach, word
    return tokens
