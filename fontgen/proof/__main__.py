from pathlib import Path
from typing import Annotated

import typer

from fontgen.command import run_stage
from fontgen.proof.built import read_font
from fontgen.proof.page import proof_page
from fontgen.proof.summary import summarize
from fontgen.report import SHOWN_PAGES, Facts


def main(
    facts: Path,
    proof: Path,
    report: Path,
    fonts: list[Path],
    writer: Annotated[str, typer.Option(help="The name of the writer's folder.")],
    pages: Annotated[Path | None, typer.Option(help="The pages that were read.")] = None,
) -> None:
    """Write the proof page and the report. Names and coverage are read from the font itself."""
    smallest = read_font(min(fonts, key=lambda path: path.stat().st_size))
    shown = SHOWN_PAGES.validate_json(pages.read_bytes()) if pages else []
    known = Facts.model_validate_json(facts.read_bytes())
    summary = summarize(known, writer, smallest, fonts, shown)
    proof.write_bytes(proof_page(summary, smallest, shown).encode())
    report.write_bytes(f"{summary.model_dump_json(indent=2)}\n".encode())


if __name__ == "__main__":
    run_stage(main)
