"""Build and judge the fonts of real writers: `python benchmarks/quality.py --data CASIA`.

README.md, beside this file, says what the folder holds and what each column means.
"""

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any

import typer

from fontgen.characters.charset import gb2312
from fontgen.characters.frequency import frequencies
from fontgen.core.command import run_stage
from fontgen.core.errors import InputError
from fontgen.core.machine import usable_cores
from fontgen.core.parallel import parallel_map

JUDGE = Path(__file__).resolve().parent / "judge" / "judge"
FONTGEN = Path(sys.executable).with_name("fontgen")

WRITERS = "1002,1012,1030,1004,1010,1023,1021,1035"  # three neat, three joined up, two cursive
FREQUENT = 300  # characters that are read apart from the test characters, since they fill a page
COUNTS = (
    "left out",
    "caught",
    "glyphs",
    "not on it",
)  # whole numbers; the other columns are shares

# In the work folder.
GIVEN_LIST, FREQUENT_LIST, TEST_LIST = "given.txt", "frequent.txt", "tests.txt"
SAMPLES, PICTURES = "samples/w{writer}/ink.pot", "samples/w{writer}"
FONT = "output/w{writer}/w{writer}.ttf"
REPORT = "output/w{writer}/report.json"
PICTURE = "{writer}.png"

Json = Mapping[str, Any]


def run(command: Sequence[object], folder: Path | None = None) -> str:
    """What the command prints. If it fails, it has said why on standard error."""
    words = list(map(str, command))
    done = subprocess.run(words, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8")
    if done.returncode:
        raise InputError(f"`{Path(words[0]).name} {words[1]}` failed")
    return done.stdout


def judge(arguments: Sequence[object]) -> Json:
    return json.loads(run([JUDGE, *arguments]))


def to_write(count: int, own_list: Path | None) -> str:
    text = own_list.read_text("utf-8-sig") if own_list else run([FONTGEN, "list", "-n", count])
    characters = list(dict.fromkeys("".join(text.split())))
    if len(characters) < count:
        source = own_list or "fontgen list"
        raise InputError(f"{source}: has {len(characters)} characters, and --samples is {count}")
    return "".join(characters[:count])


def most_frequent() -> str:
    """Within GB2312, as the table also counts traditional forms, which a default font lacks."""
    uses = frequencies()
    return "".join(sorted(gb2312(), key=lambda character: -uses[character])[:FREQUENT])


def prepare(folder: Path, given: str) -> None:
    """Write the lists, and drop the last run's samples. What was built of them stays usable."""
    if any(folder.glob("*")) and not (folder / GIVEN_LIST).exists():
        raise InputError(f"{folder}: holds other files; give --folder a new or an empty one")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / GIVEN_LIST).write_text(given, "utf-8")
    (folder / FREQUENT_LIST).write_text(most_frequent(), "utf-8")
    (folder / TEST_LIST).write_text(judge(["tests"])["characters"], "utf-8")
    for earlier in sorted(folder.glob(PICTURES.format(writer="[0-9]*"))):
        shutil.rmtree(earlier)


def figures(score: Json, frequent: Json, report: Json, shuffled: str) -> dict[str, float]:
    """One row of the table."""
    font, real = score["font"], score["real"]
    fell_back = set("".join(report.get("fell_back", {}).values()))
    row = {
        **font,
        "real": real["likeness"],
        "ratio": font["likeness"] / real["likeness"],
        "frequent": frequent["legible"],
        "as written": report["used"] / report["samples"],
        "left out": len(report["left_out"]),
        "fell back": len(fell_back) / len(report["written"] + report["generated"]),
    }
    if shuffled:
        row["caught"] = len(set(shuffled) & {sample["character"] for sample in report["left_out"]})
    return row


def table(rows: Mapping[str, Mapping[str, float]]) -> str:
    """In Markdown, with the mean of each column at the foot."""
    columns = list(next(iter(rows.values())))
    mean = {column: fmean(row[column] for row in rows.values()) for column in columns}
    lines = [["writer", *columns], ["---"] * (len(columns) + 1)]
    for name, row in {**rows, "mean": mean}.items():
        cells = (f"{round(row[c], 1):g}" if c in COUNTS else f"{row[c]:.3f}" for c in columns)
        lines.append([name, *cells])
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        f"| {' | '.join(map(str.rjust, line, widths, strict=True))} |" for line in lines
    )


def main(
    data: Annotated[
        Path, typer.Option(exists=True, file_okay=False, help="POT files and their classifier.")
    ],
    settings: Annotated[
        list[str] | None, typer.Argument(help="For the build, such as method=network.")
    ] = None,
    writers: Annotated[str, typer.Option(help="Their numbers, with commas between.")] = WRITERS,
    samples: Annotated[int, typer.Option(min=1, help="How much of the list they write.")] = 300,
    own_list: Annotated[
        Path | None, typer.Option("--list", help="UTF-8 text, in place of `fontgen list`.")
    ] = None,
    keep_tests: Annotated[
        bool, typer.Option("--keep-tests", help="Give no test character.")
    ] = False,
    pictures: Annotated[bool, typer.Option("--pictures", help="Give PNGs, not strokes.")] = False,
    shuffled: Annotated[int, typer.Option(min=0, help="How many labels to exchange.")] = 0,
    folder: Annotated[Path, typer.Option(help="Kept between runs.")] = Path("output/quality"),
    cores: Annotated[int, typer.Option(min=1)] = usable_cores(),
) -> None:
    """Print how like each writer, and how legible, the font made from their samples is."""
    names = list(dict.fromkeys(writers.split(",")))
    if not all(name.isdecimal() for name in names):
        raise InputError(f"--writers: {writers!r} is not a list of numbers, such as 1002,1010")
    prepare(folder, to_write(samples, own_list))

    def path(pattern: str, writer: str) -> Path:
        return folder.resolve() / pattern.format(writer=writer)

    def about(writer: str, pattern: str) -> list[object]:
        options = [f"--data={data}", *["--keep-tests"] * keep_tests]
        return [writer, path(GIVEN_LIST, writer), path(pattern, writer), *options]

    form = PICTURES if pictures else SAMPLES
    given = [judge(["samples", *about(w, form), f"--shuffled={shuffled}"]) for w in names]
    config = [f"charset=[{TEST_LIST},{FREQUENT_LIST}]", "formats=ttf", *(settings or [])]
    run([FONTGEN, "build", "--cores", cores, "--config", *config], folder)

    jobs = [
        *(
            ["score", *about(w, FONT), "--skip-real-legible", "--picture", path(PICTURE, w)]
            for w in names
        ),
        *(["legible", path(FREQUENT_LIST, w), path(FONT, w)] for w in names),
    ]
    verdicts = parallel_map(
        judge, [[*job, "--threads=1"] for job in jobs], cores, "Judging", chunk=1, warm_up=None
    )
    scores, readings = verdicts[: len(names)], verdicts[len(names) :]
    rows = {
        w: figures(score, read, json.loads(path(REPORT, w).read_bytes()), gave["shuffled"])
        for w, score, read, gave in zip(names, scores, readings, given, strict=True)
    }
    misread = (f"{w}: {read['misread']}\n" for w, read in zip(names, readings, strict=True))
    (folder / "misread.txt").write_text("".join(misread), "utf-8")
    print(table(rows))


if __name__ == "__main__":
    run_stage(main)
