"""Set the README's text in a font: `python benchmarks/picture.py FONT PICTURE.png`."""

import sys

from PIL import Image, ImageDraw, ImageFont

LINES = [
    (112, "写三百字，得一套字体"),
    (54, "春江潮水连海平，海上明月共潮生。"),
    (54, "滟滟随波千万里，何处春江无月明！"),
    (36, "窗外细雨蒙蒙，屋檐下的燕子正忙着衔泥筑巢……她合上书，"),
    (36, "轻声说：“慢慢写吧。” 6,763 hanzi from 300 samples."),
]
MARGIN, LEADING = 40, 1.35


def main(font: str, out: str) -> None:
    height = round(LEADING * sum(size for size, _ in LINES)) + 2 * MARGIN
    page, top = Image.new("L", (1200, height), "white"), float(MARGIN)
    for size, text in LINES:
        ImageDraw.Draw(page).text((MARGIN, top), text, font=ImageFont.truetype(font, size))
        top += LEADING * size
    page.save(out, optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
