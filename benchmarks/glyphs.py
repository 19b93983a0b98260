"""Proofreading, and how a font settles: `python benchmarks/glyphs.py SAMPLES...`.

Each argument is one writer's folder. One of its samples is written again, by distorting it.
"""

import os
import random
import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from damage import GROUPS, caught

from fontgen.characters.charset import gb2312
from fontgen.characters.song import SongFont
from fontgen.characters.song_form import SongForm
from fontgen.core.ink import Ink
from fontgen.core.sample import Sample
from fontgen.generation.compose import Glyph
from fontgen.generation.glyphs import GlyphMaker
from fontgen.matching.select_samples import select_samples
from fontgen.methods.deriving.song_forms import song_forms
from fontgen.network.of_writer import network_of
from fontgen.samples.folder import read_contents
from fontgen.workspace.config import Config

CORES = os.cpu_count() or 1
CHARACTERS = random.Random(0).sample(gb2312(), 400) + list("".join(GROUPS))


def glyphs_of(samples: list[Sample], forms: dict[str, SongForm]) -> dict[str, Glyph]:
    hand, config = select_samples(samples, [], forms, CORES), Config()
    network = network_of(hand, config.method, config.points, config.seed)
    settings = config.method, config.neatness, config.seed
    maker = GlyphMaker.learn(hand, forms, network, *settings, CORES)
    return maker.make(maker.characters, CORES)


def rewritten(sample: Sample) -> Sample:
    x, y = (sample.ink.placed().xy - 0.5).T
    xy = np.column_stack([x + 0.15 * y + 0.04 * np.sin(7 * y), 0.9 * y + 0.04 * np.sin(6 * x)])
    return replace(sample, ink=sample.ink.moved_to(xy * sample.ink.size), when=time.time())


def same(before: Ink, after: Ink) -> bool:
    return np.array_equal(before.points, after.points)


def main(folders: list[str]) -> None:
    for folder in folders:
        samples = read_contents(Path(folder)).samples
        wanted = sorted({*CHARACTERS, *(sample.character for sample in samples)})
        forms = song_forms(wanted, SongFont(), CORES)
        before = glyphs_of(samples, forms)
        k = random.Random(folder[-4:]).randrange(len(samples))
        after = glyphs_of([*samples, rewritten(samples[k])], forms)
        others = [c for c in CHARACTERS if c != samples[k].character]
        shares = caught({c: before[c].ink for c in CHARACTERS})
        shares["unchanged"] = float(np.mean([same(before[c].ink, after[c].ink) for c in others]))
        print(
            folder, ", ".join(f"{name} {share:.3f}" for name, share in shares.items()), flush=True
        )


if __name__ == "__main__":
    main(sys.argv[1:])
