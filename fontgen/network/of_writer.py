"""A writer's network, which is trained again only when what it learns from has changed."""

from pathlib import Path

from fontgen.core import digests
from fontgen.core.cache import Cache, Storage
from fontgen.core.choices import Method
from fontgen.matching.hand import Hand
from fontgen.methods.network.model import Network, pack_network, unpack_network

TRAINED = Storage(
    "trained.npz",
    lambda networks: pack_network(*networks),
    lambda arrays: [unpack_network(arrays)],
    lambda: digests.of_code(Path(__file__)),
)


def network_of(
    hand: Hand, method: Method, points: int, seed: int, cache: Path | None = None
) -> Network:
    """The paper's method learns to deform Song templates, and the full one the guides.

    That one cuts and checks strokes against them, and a layout in their shapes is both more like
    the writer and more legible.
    """
    pairs = hand.settled.guided if method is Method.FULL else hand.pairs
    key = digests.of_value([(c, p.template, p.match) for c, p in pairs.items()], points, seed)
    with Cache(cache, TRAINED) as trained:
        if key not in trained:
            from fontgen.network.train import train  # torch takes a second to load

            trained.update({key: train(pairs, points, seed=seed)})
        return trained[key]
