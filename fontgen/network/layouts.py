"""Every character as a writer's network draws it."""

from collections.abc import Mapping
from functools import partial

from fontgen.characters.song_form import SongForm
from fontgen.core.choices import Method
from fontgen.core.ink import Ink
from fontgen.core.parallel import parallel_map
from fontgen.matching.hand import Hand
from fontgen.methods.alignment.guide_template import guide_template
from fontgen.network.model import Network, deform
from fontgen.network.train import train


def make_layouts(
    hand: Hand, forms: Mapping[str, SongForm], method: Method, points: int, seed: int, cores: int
) -> dict[str, Ink]:
    """Trains the network, and has it draw every character that has a form.

    The paper's method deforms Song templates. The full one deforms the guides instead: it cuts and
    checks strokes against them, and a layout in their shapes is both more like the writer and more
    legible.
    """
    full = method is Method.FULL
    network = train(hand.settled.guided if full else hand.pairs, points, seed=seed)
    draw = partial(_layout, network, forms, full)
    return dict(zip(forms, parallel_map(draw, [*forms], cores, "Laying out"), strict=True))


def _layout(network: Network, forms: Mapping[str, SongForm], full: bool, character: str) -> Ink:
    form = forms[character]
    return deform(network, guide_template(form.guide) if full else form.template)
