"""How every command runs: arguments from annotations, UTF-8 output, and bad input as one line."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer

from fontgen.core.errors import InputError, as_input_error

PREFIX = "fontgen: "
BAD_USAGE = 2  # the status after Typer has named a mistake in the command, in English
BAD_USAGE_ZH = "上面指出的命令、选项或文件名有误或缺失。请改正后重试；加上 --help 可查看用法。"


def use_utf8(*others: object) -> None:
    """Use UTF-8 on the standard streams and any others: Windows' code page may lack hanzi."""
    for stream in sys.stdin, sys.stdout, sys.stderr, *others:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


@contextmanager
def plain_errors() -> Iterator[None]:
    """Exit with a message and no traceback when input, or the file system, is at fault."""
    try:
        yield
    except (InputError, OSError) as error:
        from fontgen.core.progress import announce  # tqdm would slow `--help`

        said = as_input_error(error)
        announce(error=said.words["en"], zh=said.words["zh"])
        sys.exit(f"{PREFIX}{said}")


def run_stage(stage: Callable[..., None]) -> None:
    """Run `stage` as the command `python -m fontgen.<stage>`."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command()(stage)
    run_app(app)


def run_app(app: typer.Typer) -> None:
    use_utf8()
    with plain_errors():
        try:
            app(windows_expand_args=False)  # or Windows alone would expand %, $, ~ and * in a text
        except SystemExit as end:
            if end.code == BAD_USAGE:
                print(BAD_USAGE_ZH, file=sys.stderr)
            raise
