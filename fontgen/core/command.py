"""How every command runs: arguments from annotations, and bad input as one line."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer

from fontgen.core.errors import InputError


@contextmanager
def plain_errors() -> Iterator[None]:
    """Exit with a message and no traceback when input, or the file system, is at fault."""
    try:
        yield
    except (InputError, OSError) as error:
        sys.exit(f"fontgen: {error}")


def run_stage(stage: Callable[..., None]) -> None:
    """Run `stage` as the command `python -m fontgen.<stage>`."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command()(stage)
    with plain_errors():
        app()
