"""python -m fontgen.publish FOLDER FILE..."""

from pathlib import Path

from fontgen.core.atomic import replace, write_atomically
from fontgen.core.command import run_stage
from fontgen.core.output_files import OUTDATED, font_names_of


def main(folder: Path, files: list[Path], mark: Path | None = None, made_from: str = "") -> None:
    """Copy files into FOLDER. Each name there stands for a whole file at every moment.

    A font that is replaced, or that no longer matches the new ones, is kept in FOLDER/outdated.
    Last of all, MARK is given the digest of what they were MADE_FROM.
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
    if mark:
        mark.write_text(made_from, "ascii")


if __name__ == "__main__":
    run_stage(main)
