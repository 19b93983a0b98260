"""python -m fontgen.publish FOLDER FILE..."""

from pathlib import Path

from fontgen.core.atomic import replace, write_atomically
from fontgen.core.command import run_stage
from fontgen.core.output_files import OUTDATED, font_names_of


def main(folder: Path, files: list[Path]) -> None:
    """Copy files into FOLDER. Each name there stands for a whole file at every moment.

    A font that is replaced, or that no longer matches the new ones, is kept in FOLDER/outdated.
    """
    new = {file.name: file.read_bytes() for file in files}
    old = {
        name: (folder / name).read_bytes()
        for name in font_names_of(folder.name)
        if (folder / name).is_file()
    }
    again = old.keys() & new.keys()
    if old and (not again or any(old[name] != new[name] for name in again)):
        (folder / OUTDATED).mkdir(exist_ok=True)
        for name, data in old.items():
            if name not in new:
                replace(folder / name, folder / OUTDATED / name)
            elif data != new[name]:
                write_atomically(folder / OUTDATED / name, data)
    for name, data in new.items():
        write_atomically(folder / name, data)


if __name__ == "__main__":
    run_stage(main)
