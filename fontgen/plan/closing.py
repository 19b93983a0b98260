"""What a finished build says."""

import json
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path


def closing_words(folders: Iterable[Path]) -> str:
    """Where each writer's font is, what it lacks, and how to install it."""
    return "\n".join(_of_writer(folder) for folder in folders if (folder / "report.json").exists())


def _of_writer(folder: Path) -> str:
    report = json.loads((folder / "report.json").read_bytes())
    fonts = [folder / font["file"] for font in report["fonts"]]
    lines = [
        f"\n{report['names']['family']} is ready: {len(report['written']):,} characters as "
        f"written, and {len(report['generated']):,} generated.",
        *(f"  Font:    {font}" for font in fonts),
        f"  Proof:   {folder / 'proof.html'}",
    ]
    if report["left_out"]:
        lines.append(f"  Samples left out: {len(report['left_out'])}. The proof says why.")
    if report["missing"]:
        lines.append(f"  Characters missing: {len(report['missing'])}. The proof lists them.")
    # The TTF, which sorts last, is the one to recommend.
    if installable := [font for font in fonts if font.suffix != ".woff2"]:
        lines.append(f"  Install: {_how_to_install(max(installable))}")
    return "\n".join(lines)


def _how_to_install(font: Path) -> str:
    quoted = shlex.quote(str(font))
    if sys.platform == "darwin":
        return f"open {quoted}, then choose Install"
    return (
        f"install -Dm644 -t ~/.local/share/fonts {quoted} && fc-cache -f\n"
        "           or, on Windows and macOS, open the file and choose Install"
    )
