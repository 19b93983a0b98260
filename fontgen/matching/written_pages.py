"""What the proof and the report say of pages of running handwriting."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from fontgen.core.report import ShownPage, Spacing, Taken
from fontgen.core.sample import Sample
from fontgen.matching.reasons import as_path


def with_taken(
    pages: Sequence[ShownPage], states: Mapping[Sample, str], read_as: Mapping[Sample, str]
) -> list[ShownPage]:
    """Gives each page its cut-outs. `read_as` has the earlier label of each relabelled one."""
    taken = defaultdict(list)
    for sample, state in states.items():
        label = read_as.get(sample, sample.character)
        one = Taken(
            character=label,
            number=sample.number,
            state=state,
            relabelled=sample.character * (label != sample.character),
            ink=as_path(sample.ink),
        )
        taken[sample.source].append(one)
    return [page.model_copy(update={"taken": tuple(taken[page.source])}) for page in pages]


def usual_spacing(pages: Sequence[ShownPage]) -> Spacing | None:
    """The mean over the pages that are used, of lines or of columns, whichever has more writing."""
    found = [page.spacing for page in pages if page.spacing and page.taken]
    counts = {way: sum(s.gaps for s in found if s.columns == way) for way in (False, True)}
    if not (gaps := counts[columns := counts[True] > counts[False]]):
        return None
    means = {
        name: round(sum(getattr(s, name) * s.gaps for s in found if s.columns == columns) / gaps, 3)
        for name in Spacing.model_fields.keys() - {"columns", "gaps"}
    }
    return Spacing(columns=columns, gaps=gaps, **means)
