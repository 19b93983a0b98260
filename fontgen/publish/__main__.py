"""python -m fontgen.publish FOLDER FILE..."""

from pathlib import Path

from fontgen.command import run_stage
from fontgen.publish.atomic import write_atomically


def main(folder: Path, files: list[Path]) -> None:
    """Copy files into FOLDER. Each name there stands for a whole file at every moment."""
    for file in files:
        write_atomically(folder / file.name, file.read_bytes())


if __name__ == "__main__":
    run_stage(main)
