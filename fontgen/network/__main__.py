"""python -m fontgen.network HAND.npz TEMPLATES.npz LAYOUTS.npz"""

from pathlib import Path

from fontgen.characters.charset import within
from fontgen.characters.song_form import load_forms
from fontgen.core.archives import save_inks
from fontgen.core.choices import Method
from fontgen.core.command import run_stage
from fontgen.matching.hand import load_hand
from fontgen.network.layouts import make_layouts


def main(
    hand: Path,
    templates: Path,
    out: Path,
    method: Method = Method.FULL,
    points: int = 5,
    seed: int = 0,
    charset: list[str] | None = None,
    cores: int = 1,
) -> None:
    """Train the network on a writer's samples, and lay out every character with it."""
    writer = load_hand(hand)
    forms = within(load_forms(templates), charset) | writer.forms
    save_inks(out, make_layouts(writer, forms, method, points, seed, cores))


if __name__ == "__main__":
    run_stage(main)
