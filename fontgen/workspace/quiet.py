"""Keeping Snakemake's routine remarks out of the way of the stages' own messages."""

import logging
import re

# A failed stage has already said why, on standard error. Snakemake's other errors still show.
ROUTINE = re.compile(
    r"""
      Using\ (shell|workflow\ specific) | Assuming\ unrestricted | Building\ DAG | Select\ jobs
    | Execute\ \d+\ jobs | Touching\ output | Complete\ log | Job\ failed,\ going\ on
    | Restored\ previous\ version
    | Exiting\ because\ a\ job | WorkflowError:\s*At\ least\ one\ job
    | RuleException:\s*CalledProcessError.*\nCommand.*exit\ status\ 1\.
    """,
    re.VERBOSE,
)


def worth_showing(record: logging.LogRecord) -> bool:
    return not ROUTINE.match(str(record.msg))
