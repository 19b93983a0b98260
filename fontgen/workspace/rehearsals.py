"""What each stage can do before its inputs exist: load its data, and load or compile its kernels.

Each imports for itself, so that no stage's process holds another's libraries.
"""

from collections.abc import Callable

CHARACTER = "永"


def _training() -> None:
    import fontgen.network.train  # noqa: F401


def _generation() -> None:
    from fontgen.characters.guides import unit_guide
    from fontgen.generation.donors import donor_of
    from fontgen.generation.draft import Draft
    from fontgen.generation.neatness import Tidying
    from fontgen.generation.placing import scaled_onto
    from fontgen.generation.runs import find_runs
    from fontgen.methods.reader.read import read_inks
    from fontgen.methods.structure.guide_structure import GuideStructure
    from fontgen.methods.structure.stroke_assignment import assignment_of_guide

    guide, tidying = unit_guide(CHARACTER), Tidying.at(0.5, 1)
    GuideStructure.of(CHARACTER, guide)
    donor = donor_of(guide, assignment_of_guide(guide), tidying.choosiness)
    find_runs(donor.strokes, donor.strokes, donor.handicaps)
    piece = donor.piece(range(len(guide)), tidying, last=True)
    Draft.laid([piece], scaled_onto(donor.knots, donor.knots), tidying.leeway)
    read_inks([guide], [False], [CHARACTER], strict=True)


def _outlines() -> None:
    from fontgen.core.choices import Weight
    from fontgen.core.ink import Ink
    from fontgen.core.pen import Pen
    from fontgen.outlines.curves import cubics
    from fontgen.outlines.glyph import outline_of_line
    from fontgen.outlines.pen_line import pen_line

    line = pen_line(Ink.of([[(0.2, 0.2), (0.8, 0.8)]]), Pen(), wanted=Weight.BOLD)
    outline_of_line(line)
    cubics(line)


def _fonts() -> None:
    from fontgen.core.output_files import Format
    from fontgen.fonts.assemble import assemble
    from fontgen.fonts.glyphs import NOTDEF
    from fontgen.fonts.names import font_names, terms

    for end in Format.TTF, Format.OTF:
        assemble({CHARACTER: NOTDEF}, end, font_names(CHARACTER), terms())


def rehearsal_of(stage: str, first_build: bool) -> Callable[[], None] | None:
    """Later builds seldom train, and would only wait for torch to load."""
    usual = {"generation": _generation, "outlines": _outlines, "fonts": _fonts}
    return _training if stage == "network" and first_build else usual.get(stage)
