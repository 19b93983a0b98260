"""How well real writers' samples are read and checked: `python benchmarks/reading.py --data CASIA`.

README.md, beside this file, says what each column means.
"""

import time
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Annotated

import numpy as np
import typer
from numpy.random import Generator
from quality import WRITERS, judge, table

from fontgen.apps.reader_training.traced import drawn
from fontgen.characters.frequency import writing_list
from fontgen.characters.guides import guide_of
from fontgen.core.command import run_stage
from fontgen.core.ink import Ink
from fontgen.core.machine import usable_cores
from fontgen.core.parallel import parallel_map
from fontgen.core.sample import Sample
from fontgen.matching.labels import Verdict, check_samples
from fontgen.methods.reader.read import read_inks
from fontgen.samples.strokes.pot import read_pot
from fontgen.samples.tracing.trace import trace

GIVEN, SPOILED = 300, 100  # samples of the list; and of those, how many are spoiled in each way
AMONG = 20  # a spoiled sample is one in so many of those that are checked together
ALIKE = "他她 二三 人入 日目 大太 王玉 未末 问间 今令 子于 白自 住往 休体 清请 很跟 吗妈 把吧 在左"
SIZE, PEN = 130, 5  # pixels, of a picture's character

Case = tuple[str, Ink]


def struck(ink: Ink, kind: int, random: Generator) -> Ink:
    """With a slash, two lines, a cross or a short zigzag. The reader learnt from other code."""
    kinds: list[list[list[tuple[float, float]]]] = [
        [[(1, 0), (0, 1)]],
        [[(0, 0.4), (1, 0.38)], [(0, 0.62), (1, 0.6)]],
        [[(0, 0), (1, 1)], [(1, 0), (0, 1)]],
        [[(0.1, 0.3), (0.9, 0.25), (0.1, 0.55), (0.9, 0.5), (0.15, 0.75)]],
    ]
    lines = kinds[kind % len(kinds)]
    sides = np.maximum(ink.box[1] - ink.box[0], 0.8 * ink.size)
    added = (ink.centre + sides * random.normal(np.array(line) - 0.5, 0.05) for line in lines)
    return Ink.of([*ink.strokes, *added])


def first_half(ink: Ink) -> Ink:
    last = int(np.searchsorted(ink.steps.cumsum(), ink.length / 2))
    return Ink(ink.points[: last + 1], np.append(ink.offsets[ink.offsets <= last], last + 1))


def as_sample(pictures: bool, case: Case) -> Sample:
    """In a picture, it is drawn with a round pen and traced as its label."""
    label, ink = case
    if not pictures:
        return Sample(label, ink, "")
    traced, pen = trace(label, drawn(ink, SIZE, PEN))
    return Sample(label, traced, "", pen=pen)


def trials(inks: Mapping[str, Ink], tests: str) -> dict[str, list[Case]]:
    random = np.random.default_rng(0)
    given = [c for c in writing_list()[:GIVEN] if c in inks]
    chosen = [given[k] for k in random.permutation(len(given))[:SPOILED]]
    pairs = [pair[::way] for pair in ALIKE.split() for way in (1, -1) if inks.keys() >= set(pair)]
    return {
        "read": [("?", inks[c]) for c in tests if c in inks],
        "kept": [(c, inks[c]) for c in given],
        "wrong label": [(chosen[k - 1], inks[c]) for k, c in enumerate(chosen)],
        "look-alike": [(pair[0], inks[pair[1]]) for pair in pairs],
        "struck": [(c, struck(inks[c], k, random)) for k, c in enumerate(chosen)],
        "half": [(c, first_half(inks[c])) for c in chosen if len(guide_of(c) or ()) > 3],
    }


def verdicts_among(sound: Sequence[Sample], spoiled: Sequence[Sample]) -> list[Verdict]:
    step = len(sound) // AMONG
    groups = (spoiled[start : start + step] for start in range(0, len(spoiled), step))
    return [v for group in groups for v in check_samples([*sound, *group])[1][len(sound) :]]


def figures(samples: Mapping[str, Sequence[Sample]], tests: str) -> dict[str, float]:
    unknown, sound = samples["read"], samples["kept"]
    start = time.perf_counter()
    readings = read_inks([s.ink for s in unknown], [s.pen is None for s in unknown], tests)
    milliseconds = 1000 * (time.perf_counter() - start) / len(unknown)
    verdicts = check_samples(sound)[1]
    spoiled = {name: verdicts_among(sound, samples[name]) for name in list(samples)[2:]}
    return {
        "read": np.mean([r.best == c for r, c in zip(readings, tests, strict=True)]).item(),
        "ms": milliseconds,
        "kept": sum(not verdict.fault for verdict in verdicts) / len(sound),
        "called struck": sum(verdict.fault == "struck-out" for verdict in verdicts) / len(sound),
        "warned": fmean(bool(v.looks_like and not v.fault) for v in verdicts),
        **{name: fmean(not v.fault for v in own) for name, own in spoiled.items()},
        "unnoticed": fmean(not (v.fault or v.looks_like) for v in spoiled["look-alike"]),
    }


def main(
    data: Annotated[Path, typer.Option(exists=True, file_okay=False, help="POT files.")],
    writers: Annotated[str, typer.Option(help="Their numbers, with commas between.")] = WRITERS,
    pictures: Annotated[bool, typer.Option("--pictures", help="Trace drawn ink.")] = False,
) -> None:
    """Print the share of real ink that is read rightly, and of sound and spoiled samples kept."""
    tests, rows = judge(["tests"])["characters"], {}
    read_inks([Ink.of([[(0, 0)]])], [True], [""])  # loads the reader
    for writer in writers.split(","):
        records = read_pot((data / f"{writer}-c.pot").read_bytes())
        inks = {record.label: record.ink for record in records if len(record.ink)}
        samples = {
            name: parallel_map(partial(as_sample, pictures), cases, usable_cores(), name)
            for name, cases in trials(inks, tests).items()
        }
        rows[writer] = figures(samples, "".join(c for c in tests if c in inks))
    print(table(rows))


if __name__ == "__main__":
    run_stage(main)
