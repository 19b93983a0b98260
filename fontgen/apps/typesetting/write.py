"""`fontgen write`: from a writer's name and a text to files."""

import difflib
from collections.abc import Iterable, Sequence
from pathlib import Path

import uharfbuzz as hb

from fontgen.apps.typesetting.layout import Page, Setting, lay_out, shaped_as
from fontgen.apps.typesetting.pdf import as_pdf
from fontgen.apps.typesetting.targets import Kind, kind_of, targets
from fontgen.core.atomic import write_atomically
from fontgen.core.errors import InputError
from fontgen.core.output_files import CENTRE_LINES, OUTPUT, STYLES
from fontgen.core.progress import progress
from fontgen.core.report import Weight
from fontgen.workspace.writers import SAMPLES

NAMED = 30  # characters that a message lists
PATIENCE = 10  # files that are written without a progress bar


def write_pages(
    writer: str, weight: str, text: str, setting: Setting, out: Path, force: bool
) -> str:
    """Write the files, and say what was written."""
    kind, path = kind_of(out), _font_file(writer, weight)
    font = hb.Font(hb.Face(path.read_bytes()))
    if not font.face.glyph_count:
        raise InputError(f"{path}: is not a font; delete it and run `fontgen build` again")
    _check_characters(text, font, path)
    pages = lay_out(text, font, setting)
    paths = targets(out, 1 if kind is Kind.PDF else len(pages), force)
    files = _files(kind, pages, font, setting, path.with_name(CENTRE_LINES))
    if len(paths) > PATIENCE:
        files = progress(files, len(paths), "Writing pages")
    for target, data in zip(paths, files, strict=True):
        write_atomically(target, data)
    names = f"{paths[0]} to {paths[-1]}" if len(paths) > 1 else out
    return f"{names}: {len(pages)} {setting.paper.title()} page{'s' * (len(pages) > 1)}"


def _files(
    kind: Kind, pages: Sequence[Page], font: hb.Font, setting: Setting, lines: Path
) -> Iterable[bytes]:
    """Each kind imports what it needs, as numba alone takes longer to load than a PDF to make."""
    if kind is Kind.SVG:
        from fontgen.apps.typesetting.pen_paths import pen_paths
        from fontgen.apps.typesetting.svg import as_svgs

        used = (glyph for page in pages for line in page for glyph in line.glyphs.tolist())
        return as_svgs(pages, pen_paths(lines, font, used), setting)
    pdf = as_pdf(pages, font, setting)
    if kind is Kind.PNG:
        from fontgen.apps.typesetting.png import as_pngs

        return as_pngs(pdf)
    return [pdf]


def _font_file(writer: str, weight: str) -> Path:
    if weight.lower() not in list(Weight):
        raise InputError(f"--weight: {weight!r} is not one of: {', '.join(Weight)}")
    built = sorted(path.name for path in OUTPUT.glob("*") if path.is_dir())
    if writer not in built:
        near = [] if (SAMPLES / writer).is_dir() else difflib.get_close_matches(writer, built, 1)
        hint = f"did you mean {near[0]!r}?" if near else "run `fontgen build` first"
        raise InputError(f"{OUTPUT}: has no font of {writer!r}; {hint}")
    style = STYLES[Weight(weight.lower())]
    path = OUTPUT / writer / f"{writer}{style}.ttf"
    if not path.is_file():
        settings = "ttf among `formats`" + f" and {weight.lower()} among `weights`" * bool(style)
        raise InputError(f"{path}: is not built; run `fontgen build` with {settings}")
    return path


def _check_characters(text: str, font: hb.Font, path: Path) -> None:
    asked = dict.fromkeys(shaped_as(text))
    lacking = [c for c in asked if c not in "\n\f" and not font.get_nominal_glyph(ord(c))]
    if lacking:
        shown = ", ".join(f"{c * c.isprintable()} U+{ord(c):04X}".strip() for c in lacking[:NAMED])
        more = f" and {len(lacking) - NAMED:,} more" if len(lacking) > NAMED else ""
        raise InputError(
            f"{path}: lacks {shown}{more}. Build again with `--config charset=gb18030`, or list "
            f"them in {SAMPLES / path.parent.name / 'extra-characters.txt'} and build again; "
            "what is not a hanzi must be written as a sample, or taken out of the text"
        )
