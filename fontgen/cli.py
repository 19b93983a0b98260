"""The `fontgen` command. Each subcommand imports what it needs, so that `--help` is quick."""

import os
import sys
from typing import Annotated

import typer

from fontgen import resources
from fontgen.command import plain_errors

app = typer.Typer(
    help="Turn a few hundred handwritten Chinese characters into a whole font.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def build(context: typer.Context) -> None:
    """Build a font in output/ for every folder in samples/.

    All arguments go to Snakemake, as in: fontgen build --cores 2 --config formats=woff2
    """
    workflow = [
        "--snakefile",
        str(resources.SNAKEFILE),
        "--workflow-profile",
        str(resources.PROFILE),
    ]
    os.execv(sys.executable, [sys.executable, "-P", "-m", "snakemake", *workflow, *context.args])


@app.command()
def evaluate(
    writer: str,
    held_out: Annotated[int, typer.Option(min=1, help="The most samples to test on.")] = 100,
    cores: Annotated[int, typer.Option(min=1)] = os.cpu_count() or 1,
) -> None:
    """Print the paper's Tables 1 and 2 for a writer, and draw its Fig. 5."""
    from fontgen.evaluation.run import evaluate_writer

    print(evaluate_writer(writer, held_out, cores))


def main() -> None:
    with plain_errors():
        app()
