"""A page for a pen plotter: one open path for each stroke, in millimetres, in the order written."""

from base64 import b64encode
from collections.abc import Iterator
from html import escape
from itertools import groupby, pairwise

import numpy as np

from fontgen.apps.typesetting.setting import RULE_COLOURS, RULE_WIDTH, Setting
from fontgen.apps.typesetting.strokes import Strokes

DECIMALS = 2  # of a millimetre, finer than a plotter's step
NAMESPACES = (
    'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
)
UNPLOTTED = 'inkscape:groupmode="layer" inkscape:label="%paper"'  # AxiDraw skips a layer so named


def as_svg(strokes: Strokes, setting: Setting) -> bytes:
    width, height = setting.sheet
    paths = zip(strokes.groups.tolist(), _paths(strokes), strict=True)
    body = "".join(
        f'<g aria-label="{escape(strokes.labels[group])}">{"".join(path for _, path in own)}</g>\n'
        for group, own in groupby(paths, lambda pair: pair[0])
    )
    return (
        f'<svg {NAMESPACES} width="{width:g}mm" height="{height:g}mm" '
        f'viewBox="0 0 {width:g} {height:g}">\n{_paper(setting)}'
        f'<g fill="none" stroke="#{bytes(setting.ink).hex()}" stroke-linecap="round" '
        f'stroke-linejoin="round">\n{body}</g>\n</svg>\n'
    ).encode()


def _paths(strokes: Strokes) -> Iterator[str]:
    """Each has its stroke's mean width and its tone, which only a viewer heeds."""
    ink = strokes.curves
    points = ink.xy.round(DECIMALS)  # before the steps are taken, so that errors do not add up
    rank = np.arange(len(points)) - ink.offsets[ink.owners]
    steps = points - points[np.arange(len(points)) - (rank - 1) % 3 - 1] * (rank > 0)[:, None]
    numbers = steps.ravel().tolist()
    widths = np.bincount(ink.owners, ink.points[:, 2]) / np.diff(ink.offsets)
    ends = pairwise((2 * ink.offsets).tolist())
    for (start, end), width, tone in zip(ends, widths, strokes.tones, strict=True):
        path = ("M%g %gc%g" + " %g" * (end - start - 3)) % tuple(numbers[start:end])
        look = f'stroke-width="{width:.2f}" stroke-opacity="{tone:.2f}"'
        yield f'<path d="{path.replace(" -", "-")}" {look}/>'


def _paper(setting: Setting) -> str:
    if setting.picture:
        link = f"data:image/jpeg;base64,{b64encode(setting.picture.jpeg).decode()}"
        return f'<g {UNPLOTTED}><image width="100%" height="100%" xlink:href="{link}"/></g>\n'
    path = "".join(
        f"M{a.real:.2f} {a.imag:.2f} {b.real:.2f} {b.imag:.2f}" for a, b in setting.rules
    )
    return path and (
        f'<g {UNPLOTTED} stroke="#{bytes(RULE_COLOURS[setting.ruling]).hex()}" '
        f'stroke-width="{RULE_WIDTH}"><path d="{path}"/></g>\n'
    )
