"""Every character as a writer's network draws it."""

from collections.abc import Mapping
from functools import partial

from fontgen.core.choices import Method
from fontgen.core.ink import Ink
from fontgen.core.parallel import parallel_map
from fontgen.matching.hand import Hand
from fontgen.methods.alignment.guide_template import guide_template
from fontgen.network.model import Network, deform
from fontgen.network.train import train


def make_layouts(
    hand: Hand, templates: Mapping[str, Ink], method: Method, points: int, seed: int, cores: int
) -> dict[str, Ink]:
    """Trains the network, and has it draw every character that has a template.

    The paper's method deforms Song templates. The full one deforms the guides instead: it cuts and
    checks strokes against them, and a layout in their shapes is both more like the writer and more
    legible.
    """
    full = method is Method.FULL
    network = train(hand.settled.guided if full else hand.pairs, points, seed=seed)
    draw = partial(_layout, network, None if full else templates)
    return dict(zip(templates, parallel_map(draw, [*templates], cores, "Laying out"), strict=True))


def _layout(network: Network, templates: Mapping[str, Ink] | None, character: str) -> Ink:
    return deform(network, templates[character] if templates else guide_template(character))
