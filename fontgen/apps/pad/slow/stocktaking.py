"""Reading a writer's folder as a build would, short of matching, to say what became of it all."""

from collections.abc import Iterator
from pathlib import Path

from fontgen.apps.pad.inventory import Held, Inventory, State
from fontgen.core.machine import usable_cores
from fontgen.core.sample import Sample
from fontgen.matching.choice import Choice, choose
from fontgen.matching.labels import Verdict, check_samples
from fontgen.matching.reasons import as_path
from fontgen.samples.contents import Contents
from fontgen.samples.folder import read_contents
from fontgen.workspace.writers import cache_of

SHOWN_STEP = 0.025  # character sizes between the points of a small picture


def inventory(folder: Path) -> Inventory:
    contents = read_contents(folder, usable_cores(), cache_of(folder.name))
    samples, verdicts = check_samples(contents.samples)
    choice = choose(samples, verdicts, contents.insisted_places, contents.pages)
    ignored = [_held(sample, state=State.DROPPED) for sample in contents.ignored]
    return Inventory(
        samples=(*ignored, *_judged(contents, verdicts, choice)),
        notes=(
            *(n for n in contents.left_out if not (n.character and n.reason == "ignored")),
            *(note for note in choice.notes if not note.character),
        ),
        marks={page.source: page.mark for page in contents.pages if page.mark},
        dropped={page.source: page.dropped for page in contents.pages if page.dropped},
    )


def _judged(contents: Contents, verdicts: list[Verdict], choice: Choice) -> Iterator[Held]:
    states = {k: State.ALTERNATE for places in choice.alternates.values() for k in places}
    states |= dict.fromkeys(choice.faults, State.LEFT_OUT)
    states |= dict.fromkeys(choice.glyphs.values(), State.GLYPH)
    for k, (sample, verdict) in enumerate(zip(contents.samples, verdicts, strict=True)):
        vouched = sample in contents.insisted
        yield _held(
            sample,
            character=contents.read_as.get(sample, sample.character),
            state=states.get(k, State.UNUSED),
            reason=choice.faults.get(k, ""),
            looks_like="" if vouched else verdict.looks_like,
            doubt=None if vouched else verdict.doubt,
        )


def _held(sample: Sample, **more: object) -> Held:
    known = {
        "source": sample.source,
        "character": sample.character,
        "number": sample.number,
        "label": sample.character,
        "when": sample.when,
        "chosen": sample.chosen,
        "ink": as_path(sample.ink.placed().resampled(SHOWN_STEP)),
    }
    return Held.model_validate(known | more)
