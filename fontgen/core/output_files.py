"""What a writer's files in output/ are called."""

from enum import StrEnum
from pathlib import Path

from fontgen.core.choices import Weight


class Format(StrEnum):
    TTF = "ttf"
    OTF = "otf"
    WOFF2 = "woff2"
    """The TTF, compressed for the web."""


OUTPUT = Path("output")
OUTDATED = "outdated"
"""The folder, among a writer's files, for the last earlier font of each name."""
CENTRE_LINES = "centre-lines.npz"
PAGES = ("proof.html", "report.json")
TRY_AGAIN = "try-again.txt"
"""Among their work files. It changes whenever pages go unread for want of the models."""
STYLES = {Weight.REGULAR: "", Weight.LIGHT: "-Light", Weight.BOLD: "-Bold"}
"""What follows the writer's name in that of a font file."""
WEIGHTS = {style: weight for weight, style in STYLES.items()}


def weight_of(font: Path, writer: str) -> Weight:
    return WEIGHTS.get(font.stem.removeprefix(writer), Weight.REGULAR)


def font_names_of(writer: str) -> list[str]:
    """The file names of a writer's fonts in every weight and format, whether built or not."""
    return [f"{writer}{style}.{end}" for style in WEIGHTS for end in Format]
