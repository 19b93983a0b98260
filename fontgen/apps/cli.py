"""The `fontgen` command. Each subcommand imports what it needs, so that `--help` is quick."""

import os
import runpy
import signal
import sys
import textwrap
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fontgen.core import resources
from fontgen.core.choices import Advances, Region, Weight
from fontgen.core.command import run_app
from fontgen.core.paper import Paper

if TYPE_CHECKING:
    from fontgen.matching.hand import Hand

ALL_CORES = 1024  # `parallel_map` keeps to those that it may use, and has memory for
LINE = 20  # characters in each line of a list

Force = Annotated[bool, typer.Option("--force", help="Replace files that exist. 覆盖已有的文件。")]
OwnRegion = Annotated[
    Region | None, typer.Option(case_sensitive=False, show_default="that of config.yaml, or cn")
]

app = typer.Typer(
    help="Turn a few hundred handwritten Chinese characters into a whole font. "
    "With no command, it opens the pad in the browser.\n\n"
    "把手写汉字做成整套字体。不带命令时，在浏览器中打开书写板。",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@app.callback(invoke_without_command=True)
def open_the_pad(context: typer.Context) -> None:
    if not context.invoked_subcommand:
        pad(browse=True)


@app.command(
    short_help="生成字体 Build the fonts",
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True},
)
def build(context: typer.Context) -> None:
    """Build a font in output/ for every folder in samples/.

    为 samples 中的每个文件夹生成字体。

    All arguments go to Snakemake, as in: fontgen build --cores 2 --config formats=woff2
    """
    _enter_project()
    workflow = [
        "--snakefile",
        str(resources.SNAKEFILE),
        "--workflow-profile",
        str(resources.PROFILE),
    ]
    if hasattr(signal, "SIGPIPE"):  # or, once `| head` has ended, Snakemake hangs with the lock
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    sys.argv[1:] = [*workflow, *context.args]
    runpy.run_module("snakemake", run_name="__main__", alter_sys=True)


@app.command("list", short_help="列出要写的字 List the characters to write")
def list_characters(
    count: Annotated[
        int | None,
        typer.Option("-n", min=1, help="How many. 字数。 [default: 300, or 50 for a writer]"),
    ] = None,
    writer: Annotated[
        str,
        typer.Option(
            help="List what this writer should write next. 列出这位书写者接下来该写的字。"
        ),
    ] = "",
    region: OwnRegion = None,
) -> None:
    """Print the characters to write, most useful first.

    列出要写的字，最有用的在前。
    """
    from fontgen.generation.writing_list import next_batch

    listed = next_batch(_hand(writer), _doubtful(writer), count, region or _region())
    print(textwrap.fill(listed, LINE))


@app.command(short_help="制作书写纸 Make sheets to print and write on")
def sheets(
    file: Annotated[
        Path | None,
        typer.Argument(
            exists=True,
            dir_okay=False,
            help="A text file whose characters to print. 要打印其中的字的文本文件。",
        ),
    ] = None,
    text: Annotated[str | None, typer.Option(help="Print these characters. 打印这些字。")] = None,
    count: Annotated[
        int | None,
        typer.Option(
            "-n",
            min=1,
            help="How many characters of the list or the text. 打印多少个字。 "
            "[default: 300, 50 for a writer, or all of a text]",
        ),
    ] = None,
    writer: Annotated[
        str,
        typer.Option(
            help="Print what this writer should write next, with their name. "
            "打印这位书写者接下来该写的字，并印上名字。"
        ),
    ] = "",
    paper: Annotated[Paper, typer.Option(case_sensitive=False)] = Paper.A4,
    out: Annotated[
        Path | None,
        typer.Option(
            dir_okay=False,
            help="A new file. 新文件的名字。 [default: sheets.pdf, or sheets-2.pdf ...]",
        ),
    ] = None,
    region: OwnRegion = None,
) -> None:
    """Make a PDF to print and write on: the list, then punctuation, digits and Latin letters.

    制作书写纸。
    """
    from fontgen.apps.printing.choose import choose_characters, save_sheets

    region = region or _region()
    characters = choose_characters(file, text, count, _hand(writer), _doubtful(writer), region)
    print(save_sheets(characters, paper, out, writer, region))


@app.command(short_help="打开书写板 Do it all in a browser")
def pad(
    writer: Annotated[
        str | None,
        typer.Argument(
            help="Your name, and that of your folder in samples/. "
            "你的名字，也是文件夹名。 [default: list all]"
        ),
    ] = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="0 takes any free one. 端口；0 表示任选。")
    ] = 8300,
    lan: Annotated[
        bool,
        typer.Option(
            "--lan", help="Let in a phone or a tablet, by a QR code. 让手机或平板扫码连接。"
        ),
    ] = False,
    browse: Annotated[
        bool, typer.Option("--open", help="Open it in the browser. 在浏览器中打开。")
    ] = False,
) -> None:
    """Do it all in a browser: write or upload, build, review, and download.

    在浏览器中书写、上传、生成和下载。
    """
    from fontgen.apps.pad.serve import serve

    _enter_project()
    serve(writer, port, lan, browse)


@app.command(short_help="把文字写成手写页面 Write a text as handwritten pages")
def write(
    writer: str,
    text: Annotated[
        str | None, typer.Argument(help="What to write. 要写的文字。 [default: standard input]")
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            exists=True, dir_okay=False, help="Write this .docx, .md or text file. 要写的文件。"
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            dir_okay=False,
            help="A .pdf, a .png, or an .svg for a pen plotter. 输出文件；SVG 供写字机使用。 "
            "[default: page.pdf, or page-2.pdf ...]",
        ),
    ] = None,
    paper: Annotated[
        list[str] | None,
        typer.Option(
            help="a4 or letter; plain, ruled or squared; or a picture of your own paper. "
            "Give it once for each. "
            "纸张大小、格线（白纸、横线、稿纸）或纸张图片。 [default: a4, plain]"
        ),
    ] = None,
    size: Annotated[
        float | None,
        typer.Option(
            min=2, help="Of a character, in mm. 字号（毫米）。 [default: 8, or 2/3 of --pitch]"
        ),
    ] = None,
    pitch: Annotated[
        float | None,
        typer.Option(min=2, help="From line to line, in mm. 行距（毫米）。 [default: 1.5 sizes]"),
    ] = None,
    margin: Annotated[
        str,
        typer.Option(
            help="In mm: one, or TOP,RIGHT,BOTTOM,LEFT. 页边距（毫米）：一个数，或上、右、下、左。"
        ),
    ] = "20",
    vertical: Annotated[
        bool, typer.Option("--vertical", help="Columns, right to left. 竖排。")
    ] = False,
    ink: Annotated[
        str,
        typer.Option(
            help="black, blue, blue-black, red, green, or a code such as 1a2b6c. "
            "墨色：黑、蓝、蓝黑、红、绿，或颜色代码。"
        ),
    ] = "black",
    weight: Annotated[Weight, typer.Option(case_sensitive=False)] = Weight.REGULAR,
    spacing: Annotated[
        Advances | None, typer.Option(case_sensitive=False, show_default="natural")
    ] = None,
    drift: Annotated[
        bool,
        typer.Option(
            help="Write each character afresh, or set the font's on a grid. "
            "每个字重新写，或照字体整齐排列。"
        ),
    ] = True,
    seed: Annotated[
        int, typer.Option(min=0, help="Another one writes the page again. 换一个数就重写一遍。")
    ] = 0,
    transparent: Annotated[
        bool, typer.Option("--transparent", help="For a PNG. 透明背景。")
    ] = False,
    force: Force = False,
) -> None:
    """Write a text, Markdown or a Word file as pages, in the hand of a font that was built.

    把文字写成手写页面。
    """
    from fontgen.apps.typesetting.documents.read import read_document
    from fontgen.apps.typesetting.options import ink_colour, page_setting
    from fontgen.apps.typesetting.write import write_pages
    from fontgen.core.user_files import unused_name

    setting = replace(
        page_setting(paper or (), size, pitch, margin, vertical),
        spacing=spacing or (Advances.NATURAL if drift else Advances.EVEN),
        drift=drift,
        weight=weight,
        ink=ink_colour(ink),
        transparent=transparent,
        seed=seed,
    )
    out = out or unused_name("page.png" if transparent else "page.pdf")
    print(write_pages(writer, read_document(text, file), setting, out, force))


@app.command(short_help="制作网页字体 Make a small web font")
def web(
    writer: str,
    files: Annotated[
        list[Path],
        typer.Argument(
            exists=True, dir_okay=False, help="HTML, Markdown, .docx or any text. 网页或文档。"
        ),
    ],
    out: Annotated[
        Path | None,
        typer.Option(
            dir_okay=False,
            help="The .css goes beside it. 输出文件；CSS 存在它旁边。 [default: WRITER-web.woff2]",
        ),
    ] = None,
    weight: Annotated[Weight, typer.Option(case_sensitive=False)] = Weight.REGULAR,
    force: Force = False,
) -> None:
    """Make a small WOFF2 of just the characters in some files, and the CSS that loads it.

    制作网页字体。
    """
    from fontgen.apps.web import make_web_font
    from fontgen.core.output_files import STYLES

    out = out or Path(f"{writer}{STYLES[weight]}-web.woff2")
    print(make_web_font(writer, files, weight, out, force))


@app.command(short_help="复现论文的表和图 Make the paper's tables")
def evaluate(
    writer: str,
    held_out: Annotated[
        int, typer.Option(min=1, help="The most samples to test on. 最多留出多少样本用于测试。")
    ] = 100,
    cores: Annotated[
        int, typer.Option(min=1, show_default="all", help="The most to use. 最多使用的核数。")
    ] = ALL_CORES,
) -> None:
    """Print the paper's Tables 1 and 2 for a writer, and draw its Fig. 5.

    复现论文的表和图。
    """
    from fontgen.apps.evaluation.run import evaluate_writer

    print(evaluate_writer(writer, held_out, cores))


def _enter_project() -> None:
    from fontgen.workspace.writers import project_folder

    if (project := project_folder()) != Path.cwd():
        print(f"Working in 工作文件夹: {project}", file=sys.stderr)
        os.chdir(project)


def _region() -> Region:
    from fontgen.workspace.config import project_region

    return project_region()


def _hand(writer: str) -> Hand | None:
    if not writer:
        return None
    from fontgen.apps.writer_hand import hand_of

    return hand_of(writer, ALL_CORES, fewest=0)[0]


def _doubtful(writer: str) -> list[str]:
    """The generated characters that the writer's last build doubted, the most misread first."""
    from fontgen.core.output_files import OUTPUT
    from fontgen.core.report import LastReport

    return list(LastReport.read(OUTPUT / writer / "report.json").doubtful) if writer else []


def main() -> None:
    run_app(app)
