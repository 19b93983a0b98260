"""Running the real `fontgen` command."""

import json
import subprocess
import sys
from pathlib import Path

FONTGEN = Path(sys.executable).with_name("fontgen")


def fontgen(folder, *arguments, command=FONTGEN):
    done = subprocess.run([command, *arguments], cwd=folder, capture_output=True, text=True)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def build(folder, *arguments, command=FONTGEN):
    done = fontgen(folder, "build", *arguments, command=command)
    assert done.returncode == 0, done.stderr
    return done


def report(folder, writer):
    return json.loads((folder / "output" / writer / "report.json").read_bytes())
