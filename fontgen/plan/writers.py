"""Who the writers are."""

from pathlib import Path

from fontgen import resources
from fontgen.errors import InputError
from fontgen.samples.listing import PASSED_OVER, printable

SAMPLES = Path("samples")
WORK = Path(".snakemake/fontgen/writers")
DEMO = "demo"


def cache_of(writer: str) -> Path:
    """Where what was read of their pictures is kept. No rule names it, or it would be deleted."""
    return WORK / writer / "read.json.gz"


def find_writers() -> dict[str, Path]:
    """Each writer's folder by name, or else the demo writer's."""
    entries = sorted(path for path in SAMPLES.glob("*") if not PASSED_OVER.fullmatch(path.name))
    for path in entries:
        shown = printable(str(path))
        if not path.is_dir():
            raise InputError(f"{shown}: belongs to no writer; move it into {SAMPLES}/<your name>/")
        if shown != str(path) or set(path.name) & set("{}"):  # Snakemake cannot hold such paths
            raise InputError(f"{shown}: a writer's name must be plain text with no braces")
    return {path.name: path for path in entries} or {DEMO: resources.DEMO_SAMPLES}
