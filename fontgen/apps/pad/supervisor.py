"""python -m fontgen.apps.pad.supervisor COMMAND...

Runs a command for as long as standard input stays open. So a build ends with the server, even one
that is killed, and Snakemake has the time to stop its jobs.
"""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

GRACE = 10  # seconds that the command has to tidy up
REPEAT = 0.5  # seconds between signals: a job that was just starting missed the one before


def main(command: list[str]) -> int:
    # Output passes through here, so that the command can still write when the server is gone.
    child = subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    )
    threading.Thread(target=_stop_at_end_of_input, args=[child.pid], daemon=True).start()
    assert child.stdout
    while data := os.read(child.stdout.fileno(), 4096):
        with suppress(BrokenPipeError):
            os.write(sys.stdout.fileno(), data)
    return child.wait()


def _stop_at_end_of_input(group: int) -> None:
    os.read(sys.stdin.fileno(), 1)
    with suppress(ProcessLookupError):
        for _ in range(round(GRACE / REPEAT)):
            os.killpg(group, signal.SIGTERM)
            time.sleep(REPEAT)
        os.killpg(group, signal.SIGKILL)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
