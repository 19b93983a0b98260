"""How much of this computer a build may use."""

import os

import psutil

SPARE = 0.2  # of the free memory, left for the browser and whatever else is opened meanwhile


def usable_cores() -> int:
    """The number of cores that this process may run on. macOS has no affinity, and gives all."""
    process = psutil.Process()
    return len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else os.cpu_count() or 1


def free_megabytes() -> int:
    """The memory that a build may take now, without making the system swap."""
    return int((1 - SPARE) * psutil.virtual_memory().available / 10**6)


def affordable_workers() -> int:
    """How many more processes of this one's size have a core and memory to run in."""
    own = psutil.Process().memory_info().rss / 10**6
    return min(usable_cores() - 1, int(free_megabytes() / own))
