"""Each sample as a donor, kept so that the next build tries the components of new ones only."""

from collections.abc import Mapping, Sequence
from functools import partial

from fontgen.core import digests, resources
from fontgen.core.archives import pack, pack_each, unpack, unpack_each
from fontgen.core.cache import Cache, Storage
from fontgen.core.ink import Array
from fontgen.generation.donors import Donor, donor_of
from fontgen.generation.habits import Habits
from fontgen.generation.misleading import without_misleading_runs
from fontgen.generation.proofreading import Search, proofread_each
from fontgen.matching.hand import Hand
from fontgen.methods.structure.stroke_assignment import StrokeAssignment, assignment_of

TABLES = ("knots", "handicaps", "scrawls")  # of a donor, with a row for each stroke


def made_by() -> str:
    """A digest of the code and the data of this stage."""
    data = [*resources.GUIDE_DATA, resources.READER]
    return digests.of_text(digests.of_stage("generation"), digests.of_files(data))


def _pack(donors: Sequence[Donor]) -> dict[str, Array]:
    arrays = pack([ink for donor in donors for ink in (donor.guide, donor.assignment.line)])
    for name in TABLES:
        arrays |= pack_each(name, [getattr(donor, name) for donor in donors])
    return arrays | pack_each("places", [donor.assignment.places for donor in donors])


def _unpack(arrays: Mapping[str, Array]) -> list[Donor]:
    inks = unpack(arrays)
    assignments = map(StrokeAssignment, inks[1::2], unpack_each("places", arrays), strict=True)
    tables = (unpack_each(name, arrays) for name in TABLES)
    return [*map(Donor, inks[::2], assignments, *tables, strict=True)]


DONORS = Storage("donors.npz", _pack, _unpack, made_by)


def cached_donors(hand: Hand, habits: Habits, cache: Cache[Donor], cores: int) -> dict[str, Donor]:
    """By their characters."""
    shared, barred = digests.of_value(habits), set(hand.barred)
    characters = sorted(hand.guided)
    keys = [
        digests.of_value(
            shared, c, c in barred, hand.forms[c].guide, hand.guided[c], hand.written[c]
        )
        for c in characters
    ]
    search = partial(_tried_donor, hand, habits)
    work = partial(proofread_each, search, cores=cores, label="试用部件 Trying components")
    return dict(zip(characters, cache.results(keys, characters, work), strict=True))


def _tried_donor(hand: Hand, habits: Habits, character: str) -> Search[Donor]:
    assignment = assignment_of(hand.guided[character].match, hand.written[character])
    donor = donor_of(hand.forms[character].guide, assignment, habits.tidying.choosiness)
    return without_misleading_runs(donor, habits)
