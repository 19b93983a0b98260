"""What a job asks of the scheduler."""

from math import ceil

CHARACTERS_PER_THREAD = 2000  # on a cluster: with fewer, starting up outweighs the work
MOST_THREADS = 8  # on a cluster: small jobs leave a queue sooner
BASE_MB, MB_PER_CHARACTER = 300, 0.0425  # of one process: 0.6 GB for GB2312, 1.5 GB for GB18030
CLUSTER_MARGIN = 2  # a cluster kills a job that takes more than it asked for
BASE_MINUTES = 15  # for compiling kernels and reading photos, on a slow node
CHARACTERS_PER_MINUTE = 500  # of one thread: a tenth or less of the slowest stage's speed


def local_threads(cores: int, writers: int, characters: int, free_megabytes: int) -> int:
    """Shares among the writers as many cores as there is memory to keep busy.

    Writers side by side keep cores busy through each other's single-threaded steps. But each gets
    two if there are two, so that a laptop finishes one font before it starts on the next.
    """
    processes = min(cores, free_megabytes // megabytes(characters, 1))
    return max(1, min(processes, 2), processes // max(1, writers))


def cluster_threads(characters: int) -> int:
    """The cores of the machine that submits a job say nothing of the node that runs it."""
    return min(MOST_THREADS, ceil(characters / CHARACTERS_PER_THREAD))


def megabytes(characters: int, threads: int) -> int:
    """The memory of a job, which has a process for each of its threads."""
    return threads * ceil(BASE_MB + MB_PER_CHARACTER * characters)


def minutes(characters: int, threads: int) -> int:
    return BASE_MINUTES + ceil(characters / CHARACTERS_PER_MINUTE / threads)
