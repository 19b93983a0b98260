"""One character as the writer wrote it."""

from dataclasses import dataclass

from fontgen.ink import Ink


@dataclass(frozen=True, eq=False)
class Sample:
    character: str
    """Exactly one visible character."""
    ink: Ink
    """At least one point, all finite, in the file's own unit and position."""
    source: str
    """The file, relative to the writer's folder, in a form that is safe to print."""
    em: float | None = None
    """The side of the cell that it was written in, in the ink's unit, where the file says."""
    frame: str = ""
    """Names the kind of cell, such as a sheet's. Samples of one frame share one scale."""
    pen: float | None = None
    """The width that the ink's widths are multiples of, in its unit, where a picture shows it."""
