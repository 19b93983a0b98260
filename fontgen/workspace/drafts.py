"""Removing the half-written files of a build that was killed."""

from pathlib import Path

import psutil

from fontgen.core.output_files import CENTRE_LINES, OUTPUT, PAGES, Format
from fontgen.workspace.writers import WORK


def sweep_drafts() -> None:
    """Only for the holder of the folder's lock."""
    for draft in WORK.glob("*/cache/.[0-9]*.npz.part"):
        if not psutil.pid_exists(int(draft.name.split(".")[1])):  # the pad writes there too
            draft.unlink()
    for end in (*Format, *(Path(name).suffix[1:] for name in (*PAGES, CENTRE_LINES))):
        for draft in OUTPUT.glob(f"**/.[0-9]*.{end}.part"):
            draft.unlink()
