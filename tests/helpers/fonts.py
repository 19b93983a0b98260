"""Small fonts, and looking into them."""

from functools import cache
from io import BytesIO

import numpy as np
import shapely
from fontTools.pens.basePen import BasePen
from fontTools.pens.boundsPen import BoundsPen
from fontTools.ttLib import TTFont

from fontgen.characters.marks.designs import marks
from fontgen.core.ink import Ink
from fontgen.core.outline import Outline
from fontgen.core.output_files import Format
from fontgen.fonts.assemble import assemble
from fontgen.fonts.names import font_names, terms
from fontgen.outlines.glyph import outline

HANZI = "一人十口天永我国见字如面"
GB2312 = [c for c in map(chr, range(0x4E00, 0xA000)) if c.encode("gb2312", "ignore")]
NAMES = font_names("张三")


@cache
def small_outlines():
    """The real marks, and for each of a few hanzi some seeded strokes that cross."""
    random = np.random.default_rng(0)
    inks = {hanzi: Ink.of(random.uniform(0.1, 0.9, (4, 3, 2))) for hanzi in HANZI}
    return {character: outline(ink) for character, ink in (inks | marks()).items()}


@cache
def small_font(format):
    return assemble(small_outlines(), Format(format), NAMES, terms())


def family_member(format, weight):
    return assemble(small_outlines(), Format(format), font_names("张三", weight=weight), terms())


def reopened(outlines, format="ttf"):
    return TTFont(BytesIO(assemble(outlines, Format(format), NAMES, terms())))


def polygon(*corners):
    return Outline(np.array(corners), np.ones(len(corners), bool), np.array([0, len(corners)]))


TRIANGLE = polygon((100, 0), (500, 700), (900, 0))


def subtables(font):
    return {(t.platformID, t.platEncID, t.format): set(t.cmap) for t in font["cmap"].tables}


class Tracer(BasePen):
    """Contours as close points, by way of cubics, which are rounded as in CFF if asked."""

    def __init__(self, glyph, rounded=False):
        super().__init__()
        self.contours, self.round = [], np.rint if rounded else np.array
        glyph.draw(self)

    def _moveTo(self, point):
        self.contours.append([self.round(point)])

    def _lineTo(self, point):
        self.contours[-1].append(self.round(point))

    def _curveToOne(self, *points):
        t = np.linspace(0, 1, 41)[1:, None]
        weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3])
        self.contours[-1].extend(weights @ self.round([self.contours[-1][-1], *points]))


def rings(drawable, rounded=False):
    return [shapely.LinearRing(points) for points in Tracer(drawable, rounded).contours]


def glyph(font, character):
    return font.getGlyphSet()[font.getBestCmap()[ord(character)]]


def box(drawable):
    pen = BoundsPen(None)
    drawable.draw(pen)
    return pen.bounds


def filled(glyph, rounded=False):
    """The glyph's area, after checking that the even-odd and non-zero rules agree on it."""
    contours = rings(glyph, rounded)
    assert shapely.MultiLineString(contours).is_simple
    area = shapely.Polygon()
    for polygon in sorted(map(shapely.Polygon, contours), key=lambda p: -p.area):
        assert polygon.exterior.is_ccw == area.contains(polygon)
        assert polygon.area > 20
        area ^= polygon
    return area
