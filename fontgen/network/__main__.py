"""python -m fontgen.network HAND.npz TEMPLATES.npz LAYOUTS.npz"""

from functools import partial
from pathlib import Path

from fontgen.command import run_stage
from fontgen.matching.hand import load_hand
from fontgen.network.model import deform
from fontgen.network.train import train
from fontgen.parallel import spread
from fontgen.store import load_inks, save_inks


def main(
    hand: Path, templates: Path, out: Path, points: int = 5, seed: int = 0, cores: int = 1
) -> None:
    """Train the network on a writer's samples, and deform every template with it."""
    writer = load_hand(hand)
    network = train(writer.pairs, points, seed=seed)
    inks = load_inks(templates) | writer.templates
    layouts = spread(partial(deform, network), list(inks.values()), cores, "Deforming templates")
    save_inks(out, dict(zip(inks, layouts, strict=True)))


if __name__ == "__main__":
    run_stage(main)
