"""python -m fontgen.publish FOLDER FILE..."""

from pathlib import Path

from fontgen.core.atomic import write_atomically
from fontgen.core.command import run_stage


def main(folder: Path, files: list[Path]) -> None:
    """Copy files into FOLDER. Each name there stands for a whole file at every moment."""
    for file in files:
        write_atomically(folder / file.name, file.read_bytes())


if __name__ == "__main__":
    run_stage(main)
