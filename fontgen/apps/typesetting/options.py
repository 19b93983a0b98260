"""From the words of `fontgen write`'s options to a setting."""

import re
from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from pathlib import Path

from fontgen.apps.typesetting.setting import BLACK, LEADING, Colour, Picture, Ruling, Setting
from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.paper import Paper
from fontgen.core.user_files import errors_about, plain, printable

SIZE = 8.0  # millimetres
SMALLEST = 2.0
LONGEST_PICTURE = 4  # times as long as it is wide
PAPERS = {
    "白纸": "plain",
    "横线": "ruled",
    "信纸": "ruled",
    "lined": "ruled",
    "稿纸": "squared",
    "方格": "squared",
}
INKS = {
    **dict.fromkeys(["black", "黑"], BLACK),
    **dict.fromkeys(["blue", "蓝"], (22, 48, 160)),
    **dict.fromkeys(["blue-black", "蓝黑"], (22, 34, 78)),
    **dict.fromkeys(["red", "红"], (196, 28, 40)),
    **dict.fromkeys(["green", "绿"], (16, 110, 66)),
}


def page_setting(
    papers: Sequence[str], size: float | None, pitch: float | None, margin: str, vertical: bool
) -> Setting:
    """Each of `papers` is a size of sheet, a ruling, or the file of a picture."""
    words = [(PAPERS.get(paper, plain(paper)), paper) for paper in papers]
    sheets, rulings = ([w for w, _ in words if w in list(kind)] for kind in (Paper, Ruling))
    files = [paper for word, paper in words if word not in (*sheets, *rulings)]
    if max(map(len, (sheets, rulings, files))) > 1:
        raise InputError(
            "--paper: give at most one size, one ruling and one picture",
            "纸张大小、格线和图片各只能给一个",
        )
    size = size or (pitch / LEADING if pitch else SIZE)
    ruling = Ruling(rulings[0] if rulings else Ruling.RULED if files else Ruling.PLAIN)
    sheet = Paper(sheets[0] if sheets else Paper.A4).size
    setting = Setting(
        sheet, size, pitch or LEADING * size, _margins(margin), ruling, None, vertical
    )
    if files:
        picture = _picture(Path(files[0]))
        across, down = picture.pixels
        width = sheet[across > down]
        setting = replace(setting, sheet=(width, width * down / across), picture=picture)
    _check(setting)
    return setting


def ink_colour(name: str) -> Colour:
    word = plain(name).removesuffix("色")
    if code := re.fullmatch("#?([0-9a-f]{6})", word):
        red, green, blue = bytes.fromhex(code[1])
        return red, green, blue
    if word not in INKS:
        raise InputError(
            f"--ink: {name!r} is neither a code such as 1a2b6c, nor one of: {', '.join(INKS)}",
            "请用这些颜色名之一，或六位颜色代码",
        )
    return INKS[word]


def _margins(text: str) -> tuple[float, float, float, float]:
    """One number for all sides, two for top and bottom and then the sides, or four as in CSS."""
    try:
        numbers = [
            float(word) for word in re.split("[ ,、]+", plain(text).replace("mm", " ").strip())
        ]
        top, right, bottom, left = numbers * (4 // len(numbers))
        if all(number >= 0 for number in numbers):
            return top, right, bottom, left
    except ValueError:
        pass
    raise InputError(
        f"--margin: {text!r} is not millimetres, such as 20, or 30,15,20,25 for top, right, "
        "bottom and left",
        "请给一个毫米数，或按上、右、下、左给四个",
    )


def _picture(path: Path) -> Picture:
    """Encoded again, so that nothing but its pixels, such as where it was taken, is passed on."""
    if not path.is_file():
        raise InputError(
            f"--paper: {printable(str(path))} is neither a picture's file nor one of: "
            f"{', '.join([*Paper, *Ruling])}",
            "请用其中之一，或给出纸张图片的文件名",
        )
    from fontgen.samples.pictures.decode import decode, on_white

    with errors_about(path):
        limits.check_limit(path.stat().st_size, limits.FILE_BYTES, "bytes")
        image, file = on_white(decode(path.read_bytes())), BytesIO()
        if max(image.size) > LONGEST_PICTURE * min(image.size):
            raise InputError("is too long and narrow for a page; crop it", "图片过于狭长，请先裁剪")
    image.save(file, "jpeg", quality=90)
    return Picture(file.getvalue(), image.size)


def _check(setting: Setting) -> None:
    size, (width, height) = setting.size, setting.sheet
    if not (size >= SMALLEST and all(ems >= 1 for ems in setting.room) and setting.pitch < height):
        raise InputError(
            f"write: the margins leave no room for characters of {size:g} mm, the least being "
            f"{SMALLEST:g}, on {width:.0f} by {height:.0f} mm",
            "页边距内写不下，请调整字号或页边距",
        )
    if setting.pitch < size or setting.rows < 1:
        raise InputError(
            f"--pitch: {setting.pitch:g} mm must be at least --size, {size:g} mm, and fit within "
            "the margins",
            "行距不能小于字号，也不能超出页边距",
        )
