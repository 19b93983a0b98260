"""What is said of a sample once its ink has been read."""

import numpy as np

from fontgen.core.ink import Ink
from fontgen.core.report import Note
from fontgen.core.sample import Sample
from fontgen.samples.review import NAME

REMEDY = (
    " To use it as it is, add this line to {review} in your folder: use: {source} {character}",
    "若要照原样采用，请在样本文件夹的 {review} 中加一行：采用：{source} {character}",
)
REASONS = {
    "wrong-label": (
        "It is labelled {character}, but looks like {other}. Correct its label." + REMEDY[0],
        "标签是“{character}”，但看起来像“{other}”。请改正标签。" + REMEDY[1],
    ),
    "poor-match": (
        "It does not look enough like {character}. Check its label, or write it again." + REMEDY[0],
        "与“{character}”的字形相差太大。请检查标签，或重写。" + REMEDY[1],
    ),
    "struck-out": (
        "This {character} looks struck out. Write it again." + REMEDY[0],
        "这个“{character}”像是被划掉了。请重写。" + REMEDY[1],
    ),
    "unfinished": (
        "This {character} looks unfinished. Write it again." + REMEDY[0],
        "这个“{character}”像是没有写完。请重写。" + REMEDY[1],
    ),
    "struck-later": (
        "This {character} is struck out in {other}, a later photo of the page. Write it again.",
        "在这一页较新的照片 {other} 中，这个“{character}”已被划掉。请重写。",
    ),
    "other-hand": (
        "This is the same page as {other}, in what looks like another person's hand. Move it to a"
        " folder of theirs. If it is yours, add this line to {review}: use: {source}",
        "这一页与 {other} 是同一页，但像是另一个人写的。请把它移到那个人的文件夹。"
        "如果确实是你写的，请在 {review} 中加一行：采用：{source}",
    ),
    "other-writer": (
        "{other} characters on this page look like another person's hand, and are not used. If"
        " they are the same person's, add this line to {review}: use: {source}",
        "这一页有 {other} 个字像是另一个人写的，没有采用。"
        "如果确实是同一个人写的，请在 {review} 中加一行：采用：{source}",
    ),
    "replaced": (
        "A later or sharper sample of {character}, in {other}, takes its place.",
        "已被 {other} 中较新或较清晰的“{character}”取代。",
    ),
    "not-chosen": (
        "You chose the {character} in {other} instead, in {review} or on the pad.",
        "已按你在 {review} 或书写板上的选择，改用 {other} 中的“{character}”。",
    ),
    "stray-points": (
        "Points far from the rest of {character} were dropped: {other}.",
        "已去掉远离“{character}”的 {other} 个杂点。",
    ),
}
SHOWN_POINTS = 1000  # of a sample in the proof: only a scribble has more


def note_on(source: str, reason: str, other: str, character: str = "", ink: str = "") -> Note:
    words = {"character": character, "source": source, "other": other, "review": NAME}
    en, zh = (text.format(**words) for text in REASONS[reason])
    return Note(source=source, character=character, reason=reason, en=en, zh=zh, ink=ink)


def note_on_sample(sample: Sample, reason: str, other: str) -> Note:
    return note_on(sample.source, reason, other, sample.character, as_path(sample.ink))


def as_path(ink: Ink) -> str:
    """For the proof: an SVG path in a square of 100."""
    stride, lines = len(ink.points) // SHOWN_POINTS + 1, []
    for stroke in ink.placed(90, (50, 50)).strokes:
        points = np.rint([*stroke[::stride, :2], stroke[-1, :2]]).astype(int).tolist()
        lines.append("M" + " ".join(f"{x} {y}" for x, y in points))
    return "".join(lines)
