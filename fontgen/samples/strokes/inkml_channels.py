"""The channels of an InkML trace: what its values mean, and how they are encoded."""

import math
import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.limits import check_limit
from fontgen.samples.strokes.pen_record import Point
from fontgen.samples.strokes.safe_xml import number

# Values need no space between them where the longest match is right: 3-5, 0.9.4, '2'4, *T.
VALUE = re.compile(
    r"""([!'"]?)\s*+(
        [-+]?\s*+(?: \#[0-9a-fA-F]{1,15}+ | (?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)? )
        | \S )\s*+""",
    re.VERBOSE,
)
ORDERS = {"!": 0, "'": 1, '"': 2}  # explicit, first difference, second difference
WORDS = {"T": 1.0, "F": 0.0}
MILLIMETRES = {"m": 1000, "cm": 10, "mm": 1, "himetric": 0.01, "in": 25.4, "pt": 25.4 / 72}
# Office declares the tablet's ranges and resolutions, but stores points in 0.01 mm on both axes:
# the bounding boxes that it gives its words fit the points only as they are.
OFFICE = re.compile(r"inkSrc[0-9]+")  # its name for an <inkSource>
CHANNELS = 32  # the recommendation names 20 or so
POINT_TEXT = 2_000  # characters: ample for that many channels


@dataclass(frozen=True)
class Format:
    names: tuple[str, ...] = ("X", "Y")
    regular: int = 2
    """How many of them every point has. The rest are intermittent."""
    scale: tuple[float, float] = (1, 1)
    """From X and Y to one unit, with x to the right and y down."""
    canvas: tuple[float, float] | None = None
    """The ranges of X and Y, in that unit."""


DEFAULT = Format()


def format_of(element: Element, source: Element | None) -> Format:
    """From a <traceFormat>, and the <inkSource> that may give its resolutions."""
    regular = element.findall("channel")
    channels = regular + element.findall("intermittentChannels/channel")
    check_limit(len(channels), CHANNELS, "channels in a <traceFormat>")
    names = tuple(channel.get("name", "").upper() for channel in channels)
    if not {"X", "Y"} <= set(names[: len(regular)]):
        raise InputError(
            "a <traceFormat> lacks the channel X or Y", "<traceFormat> 缺少 X 或 Y 通道"
        )
    if source is not None and OFFICE.fullmatch(source.get("id", "")):
        return Format(names, len(regular))
    axes = [channels[names.index(name)] for name in "XY"]
    steps = [_step(axis, source) for axis in axes]
    x, y = (
        (step if all(steps) else 1) * (-1 if axis.get("orientation") == "-ve" else 1)
        for axis, step in zip(axes, steps, strict=True)
    )
    width, height = (
        number(axis.get("max", "0"), "a channel's max")
        - number(axis.get("min", "0"), "a channel's min")
        for axis in axes
    )
    canvas = (width * abs(x), height * abs(y)) if min(width, height) > 0 else None
    return Format(names, len(regular), (x, y), canvas)


def _step(channel: Element, source: Element | None) -> float:
    """The length of one count, in millimetres where a unit is given; 0 where nothing is."""
    unit = channel.get("units", "")
    for found in [] if source is None else source.iterfind("channelProperties/channelProperty"):
        if (found.get("channel"), found.get("name")) == (channel.get("name"), "resolution"):
            counts = number(found.get("value"), "a channel's resolution")
            if counts > 1 / limits.MAGNITUDE:
                return MILLIMETRES.get(found.get("units", unit).removeprefix("1/"), 1) / counts
    return MILLIMETRES.get(unit, 0)


class Channel:
    """One channel's state along a trace. A prefix holds until the next one."""

    def __init__(self) -> None:
        self.value, self._speed, self._change = math.nan, 0.0, 0.0
        self.order = 0

    def read(self, prefix: str, text: str) -> None:
        self.order = order = ORDERS.get(prefix, self.order)
        if text == "?":  # not measured here: the last value is the best guess
            return
        given = (self.value, self._speed, self._change)[order] if text == "*" else _value(text)
        if math.isnan(self.value):
            if order:
                raise InputError(
                    "a <trace> starts with a difference, and not with a value",
                    "<trace> 以差值开头，缺少起点",
                )
            self.value = given
            return
        speed = (given - self.value, given, self._speed + given)[order]
        self.value = self.value + speed if order else given
        self._speed, self._change = speed, speed - self._speed


def decode(text: str, form: Format, channels: list[Channel]) -> list[Point]:
    """`channels` are fresh, or as the trace that this one continues left them."""
    check_limit(text.count(","), limits.SAMPLE_POINTS, "points in one stroke")
    named = dict(zip(form.names, channels, strict=True))
    x, y, time, force = (named.get(name, Channel()) for name in "XYTF")
    for channel in channels:
        channel.order = 0
    points: list[Point] = []
    for point in filter(None, map(str.strip, text.split(","))):
        check_limit(len(point), POINT_TEXT, "characters in one point")
        values = VALUE.findall(point)
        # Files that declare no format often add a time to X and Y.
        if len(values) < form.regular or (len(values) > len(channels) and form is not DEFAULT):
            raise InputError(
                f"the point {point[:40]!r} does not fit the channels {' '.join(form.names)[:80]}",
                "有一个点的数值与声明的通道不符",
            )
        for channel, (prefix, value) in zip(channels, values, strict=False):
            channel.read(prefix, value)
        across, down = x.value * form.scale[0], y.value * form.scale[1]
        if not abs(across) + abs(down) <= limits.MAGNITUDE:
            raise InputError(
                f"the point {point[:40]!r} has no usable position", "有一个点的坐标无效"
            )
        points.append((across, down, time.value, force.value))
    return points


def _value(text: str) -> float:
    if text in WORDS:
        return WORDS[text]
    text = "".join(text.split())
    if "#" in text[:-1]:
        return float(int(text.replace("#", ""), 16))
    return number(text, "a value in a <trace>")
