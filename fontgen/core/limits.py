"""How much a sample file or a folder may hold. Each limit is well above what writers bring."""

from fontgen.core.errors import InputError

FILE_BYTES = 100_000_000  # all of GB2312 is 9 MB as Tomoe XML, and 2 MB as POT
FILE_POINTS = 2_000_000  # all of GB2312 at 300 points a character
FILE_SAMPLES = 50_000  # GB18030 has 27,533 hanzi
SAMPLE_POINTS = 20_000  # over a minute of writing with a 240 Hz pen
SAMPLE_STROKES = 200  # 龘 has 48
TEXT_BYTES = 1_000_000  # of review.txt, with a line for each of 30,000 samples, or a transcript
NESTING = 32  # levels of XML elements; a Tegaki collection has 6
MAGNITUDE = 1e18  # of any number: admits a clock in microseconds, and is safe to square
PIXELS = 110_000_000  # A4 at 1,000 dpi, or a 108 MP photo
JPEG_PIXELS = 260_000_000  # admits a 200 MP photo: a JPEG can be decoded at a fraction of its size
PAGES = 200  # of one file: enough for all of GB2312
FONT_GLYPHS = 5_000  # with ink, for all to be taken: admits the 3,755 common hanzi
FINISHED_FONT_HANZI = 1_000  # taken from a font with more: further ones teach little
DECODING_BYTES = 2_000_000_000  # for one page or font: four copies of the largest picture
DECODING_SECONDS = 30  # of CPU, likewise

FOLDER_FILES = 50_000  # subfolders included: one for each hanzi of GB18030, and second attempts
FOLDER_BYTES = 10_000_000_000  # 3,000 photos from a phone
UNZIPPED_BYTES = 1_000_000_000  # in all of one writer's zip files
FOLDER_PAGES = 1_000  # in the PDFs and TIFFs that one build has to read
FOLDER_SAMPLES = 2 * FILE_SAMPLES
FOLDER_POINTS = 10 * FILE_POINTS  # 480 MB as ink

COUNTED = {
    "bytes": "字节数",
    "channels": "通道数",
    "characters": "字符数",
    "elements": "元素数",
    "eraser": "橡皮擦的笔数",
    "files": "文件数",
    "levels": "嵌套层数",
    "pages": "页数",
    "pairs": "样式数",
    "pixels": "像素数",
    "points": "点数",
    "samples": "样本数",
    "strokes": "笔画数",
    "values": "数值的个数",
}
"""In Chinese, by the first word of what is counted."""


def check_limit(count: int, limit: int, what: str) -> None:
    if count > limit:
        counted = COUNTED[what.split()[0].rstrip(",")]
        raise InputError(
            f"has more than {limit:,} {what}, which is the limit; make it smaller, or split it",
            f"{counted}超过了 {limit:,} 的上限，请缩小或拆分",
        )
