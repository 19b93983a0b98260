from pathlib import Path
from typing import Annotated, Any

import typer

from fontgen.characters.script import in_script
from fontgen.core.choices import Weight
from fontgen.core.command import run_stage
from fontgen.core.output_files import weight_of
from fontgen.core.report import SHOWN_PAGES, Facts
from fontgen.proof.built import excerpt, read_font
from fontgen.proof.page import proof_page
from fontgen.proof.passages import WEIGHED
from fontgen.proof.summary import summarize


def main(
    facts: Path,
    proof: Path,
    report: Path,
    fonts: list[Path],
    writer: Annotated[str, typer.Option(help="The name of the writer's folder.")],
    pages: Annotated[Path | None, typer.Option(help="The pages that were read.")] = None,
) -> None:
    """Write the proof page and the report. Names and coverage are read from the font itself."""
    regular = [path for path in fonts if weight_of(path, writer) is Weight.REGULAR]
    smallest = read_font(min(regular, key=lambda path: path.stat().st_size))
    # A TTF is the quickest to take a few glyphs from, and the last of each weight is kept.
    ordered = sorted(fonts, key=lambda path: path.suffix == ".ttf")
    others = {weight_of(path, writer): path for path in ordered if path not in regular}
    known = Facts.model_validate_json(facts.read_bytes())
    excerpts = {w: excerpt(path, in_script(WEIGHED, known.region)) for w, path in others.items()}
    shown = SHOWN_PAGES.validate_json(pages.read_bytes()) if pages else []
    summary = summarize(known, writer, smallest, fonts, shown)
    proof.write_bytes(proof_page(summary, smallest, shown, excerpts).encode())
    inks: dict[str, Any] = {notes: {"__all__": {"ink"}} for notes in ("left_out", "mended")}
    inks["pages"] = {"__all__": {"taken": {"__all__": {"ink"}}}}
    report.write_bytes(f"{summary.model_dump_json(indent=2, exclude=inks)}\n".encode())


if __name__ == "__main__":
    run_stage(main)
