from pathlib import Path
from typing import Annotated

import typer

from fontgen.command import run_stage
from fontgen.proof.built import read_font
from fontgen.proof.page import proof_page
from fontgen.proof.summary import summarize
from fontgen.report import Facts


def main(
    facts: Path,
    proof: Path,
    report: Path,
    fonts: list[Path],
    writer: Annotated[str, typer.Option(help="The name of the writer's folder.")],
) -> None:
    """Write the proof page and the report. Names and coverage are read from the font itself."""
    smallest = read_font(min(fonts, key=lambda path: path.stat().st_size))
    summary = summarize(Facts.model_validate_json(facts.read_bytes()), writer, smallest, fonts)
    proof.write_bytes(proof_page(summary, smallest).encode())
    report.write_bytes(f"{summary.model_dump_json(indent=2)}\n".encode())


if __name__ == "__main__":
    run_stage(main)
