"""Hold out samples, train each of the paper's models on the rest, and compare."""

import random
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from fontgen.apps.evaluation.distances import Distances, distances, table
from fontgen.apps.evaluation.figure import figure
from fontgen.apps.writer_hand import hand_of
from fontgen.core.choices import Method
from fontgen.core.ink import Ink
from fontgen.core.parallel import parallel_map
from fontgen.matching.hand import Pair
from fontgen.methods.network.features import WINDOWS
from fontgen.methods.network.model import deform
from fontgen.network.train import SMOOTHNESS, train

HELD_OUT_SHARE = 3  # at most one sample in this many is held out
DRAWN = 8  # characters in the figure
PAPERS = (5, SMOOTHNESS)  # points and w of the paper's best model,
ROUGH = (5, 0.0)  # and of the one that its Fig. 5 sets against it


def evaluate_writer(writer: str, held_out: int, cores: int) -> str:
    """Writes the figure into the writer's output folder, and returns the tables."""
    hand, config = hand_of(writer, cores, method=Method.NETWORK)
    count = min(held_out, len(hand.pairs) // HELD_OUT_SHARE)
    training = dict(hand.pairs)
    test = [training.pop(c) for c in random.Random(config.seed).sample(list(training), count)]

    models = [*((points, SMOOTHNESS) for points in reversed(WINDOWS)), ROUGH]
    trials = parallel_map(
        partial(_trial, training, test, config.seed),
        models,
        cores,
        "训练模型 Training",
        1,
        warm_up=None,
    )
    results = dict(zip(models, trials, strict=True))
    picture = Path("output", writer, "smoothness.png")
    picture.parent.mkdir(parents=True, exist_ok=True)
    rows = {
        "(a) Templates": [pair.template.placed() for pair in test],
        "(b) Written, and held out": [pair.match.sample for pair in test],
        "(c) Five points, without the smoothness term": results[ROUGH][0],
        "(d) Five points, with it": results[PAPERS][0],
    }
    figure({caption: inks[:DRAWN] for caption, inks in rows.items()}).save(picture)

    by_model = {f"{points}-point": results[points, SMOOTHNESS][1]["test"] for points in WINDOWS}
    return (
        f"{writer}: {len(training)} samples train and {len(test)} are held out. "
        f"{len(hand.left_out)} were left out.\n\n"
        f"Table 1. Mean matching distance of the held-out samples\n{table(by_model)}\n\n"
        f"Table 2. The 5-point model\n{table(results[PAPERS][1])}\n\nFig. 5: {picture}"
    )


def _trial(
    training: Mapping[str, Pair], test: Sequence[Pair], seed: int, model: tuple[int, float]
) -> tuple[list[Ink], dict[str, Distances]]:
    """The held-out characters as one model draws them, and its distances."""
    network = train(training, *model, seed)
    sets = {"training": [*training.values()], "test": test} if model == PAPERS else {"test": test}
    made = {name: [deform(network, pair.template) for pair in sets[name]] for name in sets}
    return made["test"], {name: distances(sets[name], made[name]) for name in sets}
