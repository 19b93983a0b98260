"""Find the ink of each character on a page of running handwriting."""

import numpy as np
from PIL import Image

from fontgen.core.report import Cause, Dropped
from fontgen.core.sample import CutOut
from fontgen.samples.pages.level import levelled
from fontgen.samples.pages.lines import read_lines
from fontgen.samples.pages.occurrences import occurrences_on
from fontgen.samples.pages.recognizer import Recognizer
from fontgen.samples.pages.screening import best_of, flaw_of, screened
from fontgen.samples.pages.spacing import line_sizes, spacing_of
from fontgen.samples.pages.transcript import with_transcript
from fontgen.samples.pictures.decode import on_white
from fontgen.samples.scanning.find_ink import FoundInk
from fontgen.samples.scanning.page_scan import PageScan

FEWEST = 3  # characters that make a page of writing
STRAYS = 0.25  # of the printed characters: so few that seem written are print that was misjudged

PRINTED = Cause(
    reason="printed",
    en="The text in this picture looks printed, so none was taken. If it is very neat handwriting,"
    " add a line to review.txt with “use:” and the file's name.",
    zh="这张图片里的字像是印刷体，所以没有采用。如果它是很工整的手写字，"
    "请在 review.txt 中加一行：“采用：”加这个文件名。",
)


def find_writing(
    picture: Image.Image, recognizer: Recognizer, transcript: str = "", trusted: bool = False
) -> FoundInk | None:
    """Returns None if no handwriting can be read. A `trusted` page is taken to have no print."""
    if not (level := levelled(np.asarray(on_white(picture)), recognizer)):
        return None
    level, lines = read_lines(level, recognizer)
    lines = with_transcript(lines, transcript)
    found, columns = occurrences_on(level, lines)
    taken, dropped = screened(found, lines, columns, trusted, recognizer)
    if len(taken) < max(FEWEST, STRAYS * dropped[Dropped.PRINTED]):
        is_print = dropped[Dropped.PRINTED] >= FEWEST
        return FoundInk(PageScan(fault=PRINTED, is_page=True)) if is_print else None
    ems, best = line_sizes(taken), list(best_of(taken))
    ink_maps = [(one.character, np.ascontiguousarray(one.ink_map)) for _, one in best]
    cut_outs = [CutOut(number, one.line, ems[one.line], flaw_of(one)) for number, one in best]
    spacing = spacing_of(taken, columns)
    scan = PageScan(is_page=True, cut_outs=tuple(cut_outs), spacing=spacing, dropped=dropped)
    return FoundInk(scan, ink_maps)
