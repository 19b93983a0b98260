"""python -m fontgen.network HAND.npz NETWORK.npz"""

from pathlib import Path

from fontgen.core.choices import Method
from fontgen.core.command import run_stage
from fontgen.matching.hand import load_hand
from fontgen.methods.network.model import save_network
from fontgen.network.of_writer import network_of


def main(
    hand: Path,
    out: Path,
    method: Method = Method.FULL,
    points: int = 5,
    seed: int = 0,
    cache: Path | None = None,
) -> None:
    """Train the network on a writer's samples."""
    save_network(out, network_of(load_hand(hand), method, points, seed, cache))


if __name__ == "__main__":
    run_stage(main)
