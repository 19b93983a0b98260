"""What a finished build says."""

import json
import shlex
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from fontgen.core.output_files import OUTPUT
from fontgen.core.report import listed

UNUSED_FILES = "Files or pages that were not used 未采用的文件或页面"
MENDED = "Used, but mended 已采用但有改动"
UNKNOWN = (
    "a job was stopped, or could not write; see the messages above, and the free disk space. "
    "任务被中止或无法写入，请查看上面的信息和磁盘剩余空间"
)


def build_summary(writers: Sequence[str], failed: Mapping[str, str], refused: Sequence[str]) -> str:
    """Says where each font is, what it lacks and how to install it; then who has none, and why.

    `failed` gives what the failed job of each such writer said, if anything.
    """
    done = [w for w in writers if w not in failed and (OUTPUT / w / "report.json").exists()]
    lines = [_of_writer(OUTPUT / writer) for writer in done]
    if len(writers) > 1 or refused:
        lines.append(f"\nFonts built 已生成 ({len(done)}): {', '.join(done) or 'none'}")
    if failed or refused:
        lines.append(f"\nNot built 未生成 ({len(failed) + len(refused)}):")
        lines += [
            *map(_of_failure, failed, failed.values(), strict=True),
            *(f"  {refusal}" for refusal in refused),
        ]
    return "\n".join(lines)


def _of_failure(writer: str, said: str) -> str:
    cause = (said or UNKNOWN).replace("\n", "\n  ")
    kept = (
        f"\n    {OUTPUT / writer} still holds the files of an earlier build. 仍保留着上次的文件。"
    )
    return f"  {writer}: {cause}{kept if (OUTPUT / writer / 'report.json').exists() else ''}"


def _of_writer(folder: Path) -> str:
    report = json.loads((folder / "report.json").read_bytes())
    fonts = [folder / font["file"] for font in report["fonts"]]
    lines = [
        f"\n{report['names']['family']} is ready: {len(report['written']):,} characters as "
        f"written, and {len(report['generated']):,} generated. 字体已生成。",
        *(f"  Font:    {font}" for font in fonts),
        f"  Proof:   {folder / 'proof.html'}",
    ]
    if unused := report["samples"] - report["used"]:
        lines.append(
            f"  Samples that are not in the font as written: {unused:,} of {report['samples']:,}. "
            f"The proof says why. 有 {unused:,} 个样本未照原样采用，原因见样张。"
        )
    if report["left_out"]:
        lines.append(f"  Notes on what was left out 未采用的说明: {len(report['left_out']):,}")
    if report["missing"]:
        count = len(report["missing"])
        lines.append(f"  Characters missing: {count}. The proof lists them. 缺少的字见样张。")
    ttf, otf = ([font for font in fonts if font.suffix == end] for end in (".ttf", ".otf"))
    if ttf or otf:
        lines.append(f"  Install: {_how_to_install(ttf or otf)}")
    files = [n for n in report["left_out"] if not n["character"] and n["reason"] != "ignored"]
    for title, notes in (UNUSED_FILES, files), (MENDED, report["mended"]):
        lines += [f"\n  {title}: {len(notes):,}", *listed(notes, "en", "zh")] * bool(notes)
    return "\n".join(lines)


def _how_to_install(fonts: Sequence[Path]) -> str:
    quoted, which = shlex.join(map(str, fonts)), "each" if fonts[1:] else "the"
    if sys.platform == "win32":
        return f"double-click {fonts[0]}, then choose Install 双击该文件，再点“安装”"
    if sys.platform == "darwin":
        return f"open {quoted}, then choose Install 打开该文件，再点“安装”"
    return (
        f"install -Dm644 -t ~/.local/share/fonts {quoted} && fc-cache -f\n"
        f"           or, on Windows and macOS, open {which} file and choose Install 或打开文件安装"
    )
