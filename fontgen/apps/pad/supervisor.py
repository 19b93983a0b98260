"""python -m fontgen.apps.pad.supervisor COMMAND...

Runs a command for as long as standard input stays open, so that a build ends with the server, even
one that is killed. The build is simply killed too: the next one recovers from that.
"""

import os
import subprocess
import sys
import threading
from contextlib import suppress

import psutil


def main(command: list[str]) -> int:
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    stopping = threading.Lock()

    def stop_at_end_of_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        with stopping:
            kill_tree(child.pid)

    threading.Thread(target=stop_at_end_of_input, daemon=True).start()
    status = child.wait()
    with stopping:
        return status


def kill_tree(pid: int) -> None:
    """Kills a process and all under it. Each is paused first, so that it starts no more."""
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        with suppress(psutil.Error, OSError):
            process.suspend()
        for child in process.children():
            kill_tree(child.pid)
        process.kill()


if __name__ == "__main__":
    os._exit(min(abs(main(sys.argv[1:])), 1))  # Windows cannot close an input that is being read
