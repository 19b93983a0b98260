"""How wide the pen ran: from pressure, else from speed, relative to the rest of the file."""

from collections.abc import Callable, Sequence

import numpy as np

from fontgen.core.ink import Array, Ink
from fontgen.samples.strokes.pen_record import PenRecord

NARROWEST, WIDEST = 0.55, 1.45  # usual pens: hairlines still print, and counters stay open
PRESSURE_POWER = 0.6  # twice the pressure is half as wide again, as with a soft nib
SLOWNESS_POWER = 0.2  # speed varies tenfold within a stroke; a pen's line, by about half
REACH = 0.05  # of the character's size, to each side: about one pen width hides sensor noise
STEADY = 0.02  # a pressure that varies by less than this share of itself was not measured
SHORTEST = 1e-30  # in any unit: a shorter line is a dot, and dividing by it could overflow


def with_widths(records: Sequence[PenRecord]) -> list[Ink]:
    """The ink of one file's traces, each with the best widths that its record allows."""
    by_pressure = _widths(records, _pressure, PRESSURE_POWER)
    rest = [record for record in records if record not in by_pressure]
    inks = by_pressure | _widths(rest, _slowness, SLOWNESS_POWER)
    return [inks.get(record, record.ink) for record in records]


def _widths(
    records: Sequence[PenRecord], measure: Callable[[PenRecord], Array | None], power: float
) -> dict[PenRecord, Ink]:
    """Sets widths by the ratio of `measure` to its median, in the records that have it."""
    measured = {record: values for record in records if (values := measure(record)) is not None}
    values = np.concatenate([[], *measured.values()])
    lengths = np.concatenate([[], *(record.ink.steps for record in measured)])
    known = (values > 0) & (lengths > 0)
    if not known.any():
        return {}
    usual = np.quantile(values[known], 0.5, weights=lengths[known], method="inverted_cdf")
    inks = {}
    for record, own in measured.items():
        widths = np.nan_to_num(own**power / usual**power, nan=1).clip(NARROWEST, WIDEST)
        inks[record] = Ink(np.column_stack([record.ink.xy, widths]), record.ink.offsets)
    return inks


def _pressure(record: PenRecord) -> Array | None:
    if record.pressure is None:
        return None
    pressure = record.pressure.clip(0)
    down = pressure[pressure > 0]  # a mouse gives one value while its button is down, then 0
    if not len(down) or np.ptp(down) <= STEADY * down.max():
        return None
    return _smoothed(record.ink, pressure)


def _slowness(record: PenRecord) -> Array | None:
    if record.time is None:
        return None
    waits = (record.time - record.time[record.ink.neighbours(-1)]).clip(0)
    slowness = _smoothed(record.ink, np.nan_to_num(_per_length(record.ink, waits)))
    # Where a coarse clock did not tick, the speed is unknown and not infinite.
    return np.where(slowness > 0, slowness, np.nan) if (slowness > 0).any() else None


def _smoothed(ink: Ink, values: Array) -> Array:
    """(n,) the mean along the line near each point, however densely it was sampled."""
    mean = _per_length(ink, (values + values[ink.neighbours(-1)]) / 2 * ink.steps)
    return np.where(np.isnan(mean), values, mean)


def _per_length(ink: Ink, amounts: Array) -> Array:
    """(n,) how much of each step's amount falls on a unit of line near each point; NaN at dots."""
    along = np.cumsum(ink.steps)
    total = np.cumsum(np.where(ink.steps > 0, amounts, 0))  # a resting pen draws no line
    reach = REACH * ink.size
    low = np.maximum(along - reach, along[ink.offsets[:-1]][ink.owners])
    high = np.minimum(along + reach, along[ink.offsets[1:] - 1][ink.owners])
    amount = (np.interp(high, along, total) - np.interp(low, along, total)).clip(0)
    drawn = high - low > SHORTEST
    return np.divide(amount, high - low, out=np.full(len(along), np.nan), where=drawn)
