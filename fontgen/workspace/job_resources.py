"""What a job asks of the scheduler."""

from math import ceil

CHARACTERS_PER_THREAD = 2000  # on a cluster: with fewer, starting up outweighs the work
MOST_THREADS = 8  # on a cluster: small jobs leave a queue sooner
BASE_MB, MB_PER_CHARACTER = 600, 0.085  # of one process: 1.2 GB for GB2312, 2.9 GB for GB18030
BASE_MINUTES = 15  # for compiling kernels and reading photos, on a slow node
CHARACTERS_PER_MINUTE = 500  # of one thread: a tenth or less of the slowest stage's speed


def local_threads(cores: int, writers: int) -> int:
    """Writers side by side keep cores busy through each other's single-threaded steps."""
    return max(1, cores // max(1, writers))


def cluster_threads(characters: int) -> int:
    """The cores of the machine that submits a job say nothing of the node that runs it."""
    return min(MOST_THREADS, ceil(characters / CHARACTERS_PER_THREAD))


def megabytes(characters: int, threads: int) -> int:
    processes = threads + 1 if threads > 1 else 1
    return processes * ceil(BASE_MB + MB_PER_CHARACTER * characters)


def minutes(characters: int, threads: int) -> int:
    return BASE_MINUTES + ceil(characters / CHARACTERS_PER_MINUTE / threads)
