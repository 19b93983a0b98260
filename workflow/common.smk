import gc
import os
import sys
import threading
from pathlib import Path

from fontgen.core.command import plain_errors, use_utf8
from fontgen.core.machine import free_megabytes, usable_cores
from fontgen.core.output_files import CENTRE_LINES, PAGES, WEIGHTS, Format
from fontgen.workspace import job_resources, standbys
from fontgen.workspace.build import Build
from fontgen.workspace.drafts import sweep_drafts
from fontgen.workspace.job import CROWDED, failure_in
from fontgen.workspace.kernels import forget_stale_kernels
from fontgen.workspace.lock import only_looks, take_folder
from fontgen.workspace.quiet import worth_showing
from fontgen.workspace.summary import build_summary
from fontgen.workspace.writers import WORK, check_folder, cluster_refusal, refusals

use_utf8(*(getattr(handler, "stream", None) for handler in logger.handlers))
if workflow.output_settings.quiet:
    logger.addFilter(worth_showing)

with plain_errors():
    check_folder()
    # Before anything is planned. A cluster job reads this file too, while its build holds the lock.
    if workflow.is_main_process and not (workflow.output_settings.dryrun or only_looks(sys.argv)):
        take_folder()
        sweep_drafts()
        forget_stale_kernels()
    BUILD = Build.here(config)

# Work files live beside Snakemake's record of what they were made from, and go when it goes.
TEMPLATES = ".snakemake/fontgen/templates.npz"
REFUSED = ".snakemake/fontgen/refused"
WRITER = f"{WORK.as_posix()}/{{writer}}"
FONTS = [f"{WRITER}/{{writer}}{style}.{end}" for style in BUILD.styles for end in BUILD.formats]
FILES = [*FONTS, *(f"{WRITER}/{name}" for name in (CENTRE_LINES, *PAGES))]
PUBLISHED = [f"output/{{writer}}/{Path(file).name}" for file in FILES]
JOB = [sys.executable, "-P", "-m", "fontgen.workspace.handover"]
FREE_MB = free_megabytes()


wildcard_constraints:
    writer="[^/]+",
    style="|".join(WEIGHTS),
    format="|".join(Format),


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
    return [*map(str, refusals()), *unfit().values()]


def everything(wildcards):
    writers = sorted(BUILD.writers.keys() - unfit().keys())
    files = expand([f"{WRITER}/published", *PUBLISHED], writer=writers)
    return [*files, REFUSED] if refused() else files


def writers_of(jobs):
    return sorted({job.wildcards.writer for job in jobs if job.wildcards.get("writer")})


def unfinished():
    return writers_of(workflow.dag.needrun_jobs())


def failed():
    """What each writer's failed jobs said. The templates, which all writers need, count for all."""
    said = {writer: set() for writer in ["", *unfinished()]}
    for job in workflow.dag.needrun_jobs():
        said[job.wildcards.get("writer", "")] |= {failure_in(Path(log)) for log in job.log}
    return {w: "\n".join(sorted((said[w] | said[""]) - {""})) for w in unfinished()}


def on_cluster():
    return workflow.non_local_exec or workflow.remote_exec


def share_of_cores(wildcards):
    """Snakemake asks again when a job is ready, so the last writers get the others' cores."""
    if on_cluster():
        return job_resources.cluster_threads(len(BUILD.characters))
    at_work = [writer for writer, said in failed().items() if not said]
    writers = len(at_work) if wildcards.get("writer") else 1
    cores = min(workflow.cores, usable_cores())
    return job_resources.local_threads(cores, writers, len(BUILD.characters), FREE_MB)


def turn(wildcards):
    """Writers are finished in the order of their names."""
    return sum(other > wildcards.writer for other in BUILD.writers)


def memory(wildcards, threads, attempt):
    margin = job_resources.CLUSTER_MARGIN if on_cluster() else 1
    return attempt * margin * job_resources.megabytes(len(BUILD.characters), threads)


def minutes(wildcards, threads, attempt):
    return attempt * job_resources.minutes(len(BUILD.characters), threads)


def waiting_jobs():
    """The stage and the log of each job of the first writer that cannot start at once."""
    jobs = [job for job in workflow.dag.needrun_jobs() if job.wildcards.get("writer")]
    first, ready = min(unfinished(), default=""), workflow.dag.ready_jobs
    return [(j.name, j.log[0]) for j in jobs if j.wildcards.writer == first and j not in ready]


def begin():
    for job in workflow.dag.needrun_jobs():
        for log in job.log:  # so that an earlier build's failure is not taken for this one's
            Path(log).unlink(missing_ok=True)
    if len(unfinished()) > 1:
        os.environ[CROWDED] = "1"
    if (
        not on_cluster()
        and min(workflow.cores, usable_cores()) > 1
        and FREE_MB > standbys.MEGABYTES
    ):
        first_build = any(job.name == "templates" for job in workflow.dag.needrun_jobs())
        standbys.start_standbys(waiting_jobs(), first_build)
    # When a job fails, Snakemake copies a backup over each `update` output, in place: on a full
    # disk that cuts a good font short. Publishing replaces whole files, and needs no backup.
    # There is no setting for this, so pyproject.toml pins Snakemake, and a test fills the disk.
    workflow.persistence.backup_output = lambda path: None
    workflow.persistence.restore_output = lambda path: True


def end():
    faults = refused() if any(job.name == "refuse" for job in workflow.dag.jobs) else []
    print(build_summary(writers_of(workflow.dag.jobs), failed(), faults), file=sys.stderr)
    for thread in threading.enumerate():  # the scheduler's last timer would hold the exit a second
        if isinstance(thread, threading.Timer):
            thread.cancel()
    gc.freeze()  # and the last collection a fifth of one
