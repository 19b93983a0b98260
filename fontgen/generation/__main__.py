"""python -m fontgen.generation HAND.npz TEMPLATES.npz LAYOUTS.npz STROKES.npz FACTS.json"""

from pathlib import Path
from typing import Annotated

import typer

from fontgen.charset import resolve
from fontgen.command import run_stage
from fontgen.generation.field import steadied
from fontgen.generation.glyphs import generated_glyphs, written_glyphs
from fontgen.generation.sizes import Sizes
from fontgen.marks.designs import marks
from fontgen.matching.hand import load_hand
from fontgen.report import Facts, Method
from fontgen.store import load_inks, save_inks


def main(
    hand: Path,
    templates: Path,
    layouts: Path,
    strokes: Path,
    facts: Path,
    charset: Annotated[list[str], typer.Option()],
    method: Method = Method.FULL,
) -> None:
    """Gather the strokes of every glyph, at their size and place in the em."""
    writer, song = load_hand(hand), load_inks(templates)
    sizes = Sizes.learn(writer.pairs.values())
    written = written_glyphs(writer, sizes)
    shapes = {c: layout for c, layout in load_inks(layouts).items() if c not in written}
    if method is Method.FULL:
        shapes = {c: steadied(layout, song[c]) for c, layout in shapes.items()}
    generated = generated_glyphs(shapes, song, sizes)
    built_in = {c: ink for c, ink in marks().items() if c not in written and c not in generated}
    glyphs = dict(sorted((built_in | generated | written).items()))
    save_inks(strokes, glyphs)
    found = Facts(
        method=method,
        samples=writer.samples,
        taught=len(writer.pairs),
        written="".join(sorted(written)),
        generated="".join(generated),
        marks="".join(built_in),
        missing="".join(c for c in resolve(charset) if c not in glyphs),
        left_out=tuple(writer.left_out),
    )
    facts.write_text(found.model_dump_json(), "utf-8")


if __name__ == "__main__":
    run_stage(main)
