from pathlib import Path
from typing import Annotated

import typer

from fontgen.command import run_stage
from fontgen.fonts.atomic import write_atomically
from fontgen.proof.built import read_font
from fontgen.proof.page import proof_page
from fontgen.proof.summary import summarize
from fontgen.report import Facts


def main(
    facts: Path,
    proof: Path,
    report: Path,
    font: Annotated[list[Path], typer.Option(help="Once for each format that was built.")],
    writer: Annotated[str, typer.Option(help="The name of the writer's folder.")],
) -> None:
    """Write the proof page and the report. Names and coverage are read from the font itself."""
    smallest = read_font(min(font, key=lambda path: path.stat().st_size))
    summary = summarize(Facts.model_validate_json(facts.read_bytes()), writer, smallest, font)
    write_atomically(proof, proof_page(summary, smallest).encode())
    write_atomically(report, f"{summary.model_dump_json(indent=2)}\n".encode())


if __name__ == "__main__":
    run_stage(main)
