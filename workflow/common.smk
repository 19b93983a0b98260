import os
import shlex
import sys
import threading
from pathlib import Path

from fontgen.core.command import plain_errors
from fontgen.workspace import job_resources
from fontgen.workspace.build import Build
from fontgen.workspace.summary import build_summary, failure_of, forget_failures
from fontgen.workspace.job import CROWDED
from fontgen.workspace.kernels import forget_stale_kernels, warm_kernels
from fontgen.workspace.lock import take_folder
from fontgen.workspace.quiet import worth_showing
from fontgen.workspace.writers import WORK, cluster_refusal, refusals
from fontgen.core.output_files import FORMATS, PAGES, WEIGHTS, sweep_drafts

if workflow.output_settings.quiet:
    logger.addFilter(worth_showing)

with plain_errors():
    # Before anything is planned. A cluster job reads this file too, while its build holds the lock.
    if workflow.is_main_process and not workflow.output_settings.dryrun:
        take_folder()
        sweep_drafts()
        forget_stale_kernels()
    BUILD = Build.here(config)

# Work files live beside Snakemake's record of what they were made from, and go when it goes.
TEMPLATES = ".snakemake/fontgen/templates.npz"
REFUSED = ".snakemake/fontgen/refused"
WRITER = f"{WORK}/{{writer}}"
FONTS = [f"{WRITER}/{{writer}}{style}.{end}" for style in BUILD.styles for end in BUILD.formats]
FILES = [*FONTS, *(f"{WRITER}/{page}" for page in PAGES)]
PUBLISHED = [f"output/{{writer}}/{Path(file).name}" for file in FILES]
JOB = f"{shlex.quote(sys.executable)} -P -m fontgen.workspace.job"


wildcard_constraints:
    writer="[^/]+",
    style="|".join(WEIGHTS),
    format="|".join(FORMATS),


def options(stage):
    return lambda wildcards: BUILD.options(stage, wildcards.get("writer", ""))


def depends(stage):
    return lambda wildcards: BUILD.depends(stage, wildcards.get("writer", ""))


def weight(wildcards):
    return WEIGHTS[wildcards.style].value


def unfit():
    """The writers that this executor cannot take, and why."""
    names = BUILD.writers if workflow.non_local_exec else []
    return {writer: fault for writer in names if (fault := cluster_refusal(writer))}


def refused():
    return [*refusals(), *unfit().values()]


def everything(wildcards):
    writers = sorted(BUILD.writers.keys() - unfit().keys())
    files = expand([f"{WRITER}/published", *PUBLISHED], writer=writers)
    return [*files, REFUSED] if refused() else files


def writers_of(jobs):
    return sorted({job.wildcards.writer for job in jobs if job.wildcards.get("writer")})


def unfinished():
    return writers_of(workflow.dag.needrun_jobs())


def share_of_cores(wildcards):
    """Snakemake asks again when a job is ready, so the last writers get the others' cores."""
    if workflow.non_local_exec or workflow.remote_exec:
        return job_resources.cluster_threads(len(BUILD.characters))
    at_work = [writer for writer in unfinished() if not failure_of(writer)]
    return job_resources.local_threads(workflow.cores, len(at_work) if wildcards.get("writer") else 1)


def memory(wildcards, threads, attempt):
    return attempt * job_resources.megabytes(len(BUILD.characters), threads)


def minutes(wildcards, threads, attempt):
    return attempt * job_resources.minutes(len(BUILD.characters), threads)


def begin():
    forget_failures()
    first_build = any(job.name == "templates" for job in workflow.dag.needrun_jobs())
    if first_build and not workflow.non_local_exec and workflow.cores > 1:
        warm_kernels()
    if len(unfinished()) > 1:
        os.environ[CROWDED] = "1"
    # When a job fails, Snakemake copies a backup over each `update` output, in place: on a full
    # disk that cuts a good font short. Publishing replaces whole files, and needs no backup.
    workflow.persistence.backup_output = lambda path: None
    workflow.persistence.restore_output = lambda path: True


def end():
    faults = refused() if any(job.name == "refuse" for job in workflow.dag.jobs) else []
    print(build_summary(writers_of(workflow.dag.jobs), unfinished(), faults), file=sys.stderr)
    for thread in threading.enumerate():  # the scheduler's last timer would hold the exit a second
        if isinstance(thread, threading.Timer):
            thread.cancel()
