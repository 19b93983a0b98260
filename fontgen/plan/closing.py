"""What a finished build says."""

import json
import shlex
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

LISTED = 10  # files that are named; the proof has them all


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
    pages = report.get("pages", [])
    if unread := [{"source": page["source"], **page["fault"]} for page in pages if page["fault"]]:
        lines.append(f"\n  Pages that could not be read 无法读取的页面: {len(unread)}")
        lines += listed(unread)
    return "\n".join(lines)


def listed(notes: Sequence[Mapping[str, str]]) -> list[str]:
    """Lines that give the source of each of the first notes, and its cause in both languages."""
    lines = [f"  {note['source']}: {note['en']}\n    {note['zh']}" for note in notes[:LISTED]]
    if (more := len(notes) - LISTED) > 0:
        lines.append(f"  And {more:,} more. 另有 {more:,} 处。")
    return lines


def _how_to_install(font: Path) -> str:
    quoted = shlex.quote(str(font))
    if sys.platform == "darwin":
        return f"open {quoted}, then choose Install"
    return (
        f"install -Dm644 -t ~/.local/share/fonts {quoted} && fc-cache -f\n"
        "           or, on Windows and macOS, open the file and choose Install"
    )
