import shlex
import sys
from pathlib import Path

from fontgen.command import plain_errors
from fontgen.plan.build import Build
from fontgen.plan.closing import closing_words
from fontgen.plan.quiet import worth_showing
from fontgen.plan.writers import WORK

if workflow.output_settings.quiet:
    logger.addFilter(worth_showing)

with plain_errors():
    BUILD = Build.here(config)

# Work files live beside Snakemake's record of what they were made from, and go when it goes.
TEMPLATES = ".snakemake/fontgen/templates.npz"
WRITER = f"{WORK}/{{writer}}"
OUTPUT = "output/{writer}"
PAGES = ["proof.html", "report.json"]
FONTS = [f"{WRITER}/{{writer}}.{format}" for format in BUILD.formats]
PYTHON = f"{shlex.quote(sys.executable)} -P"


wildcard_constraints:
    writer="[^/]+",
    format="ttf|otf|woff2",


def options(stage):
    return lambda wildcards: BUILD.options(stage, wildcards.get("writer", ""))


def depends(stage):
    return lambda wildcards: BUILD.depends(stage, wildcards.get("writer", ""))
