"""Why a file, or a sample in one, is left out before anything has read its ink."""

from fontgen.core.errors import InputError
from fontgen.core.report import Note
from fontgen.core.user_files import printable_error
from fontgen.samples.review import NAME

UNREADABLE = "unreadable-file"
REASONS = {
    "ignored": (
        f"You asked to ignore it, in {NAME} or on the pad.",
        f"已按你在 {NAME} 或书写板上的要求忽略。",
    ),
    "unsupported-file": (
        "This type of file cannot be read. The types that can are {types}.",
        "无法读取这种文件。可以读取的类型有 {types}。",
    ),
    UNREADABLE: (
        "This file cannot be read ({cause[en]}). Copy, save or export it again, or take it out"
        " of the folder.",
        "无法读取这个文件（{cause[zh]}）。请重新复制、保存或导出，或把它移出文件夹。",
    ),
    "finished-font": (
        "This is a finished font, which would outweigh your other samples. If it is your hand, add"
        f" this line to {NAME} in your folder: use: {{source}}",
        "这是一个完整的字体，会盖过你的其他样本。如果它是你的笔迹，"
        f"请在样本文件夹的 {NAME} 中加一行：采用：{{source}}",
    ),
    "no-label": (
        "Sample {number} does not say which character it is. Give it a label, or save it alone"
        " as InkML or SVG with the character for a file name, as in 永.svg or U+6C38.inkml.",
        "第 {number} 个样本没有标明是哪个字。请加上标签，或把它单独存为 InkML 或 SVG，"
        "并用这个字作文件名，例如 永.svg 或 U+6C38.inkml。",
    ),
    "bad-label": (
        "The label of sample {number} is not one visible character. Correct the label.",
        "第 {number} 个样本的标签不是单个可见字符。请改正标签。",
    ),
    "no-strokes": (
        "Sample {number} has no strokes. Write it again.",
        "第 {number} 个样本没有笔画。请重写。",
    ),
    "only-points": (
        "Each stroke of sample {number} is a single point, so the pen's movement was not recorded."
        " Write or export it again.",
        "第 {number} 个样本的每一笔都只有一个点，没有记录到笔的移动。请重写或重新导出。",
    ),
    "filled-shapes": (
        "This SVG holds filled shapes, text or a picture, and not the path of a pen."
        " Export it as a PNG that is named after its character, as in 永.png.",
        "这个 SVG 里是填充图形、文字或图片，不是笔的轨迹。"
        "请导出为 PNG，并用这个字作文件名，例如 永.png。",
    ),
    "scribbled": (
        "The cell is scribbled out. Write the character again on a new sheet.",
        "这一格已涂掉。请在新的书写纸上重写这个字。",
    ),
    "unseen": (
        "The cell is cut off or hidden. Photograph the whole page again.",
        "这一格没有拍全或被遮住了。请重新拍摄整页。",
    ),
}


def left_out(source: str, character: str, reason: str, **details: object) -> Note:
    en, zh = (text.format(source=source, **details) for text in REASONS[reason])
    return Note(source=source, character=character, reason=reason, en=en, zh=zh)


def unreadable(source: str, error: InputError) -> Note:
    return left_out(source, "", UNREADABLE, cause=printable_error(error).words)
