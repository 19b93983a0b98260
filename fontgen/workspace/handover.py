"""python -m fontgen.workspace.handover LOG OUTPUT... -- MODULE ARGUMENT... [-- ESCAPED...]

The command of every rule. It hands its job to a standby, if one waits for it, and otherwise runs it
itself. It imports little, since the next stage waits for it to start.
"""

import os
import signal
import sys
import zlib
from multiprocessing.connection import Client, Connection
from pathlib import PurePath

PLACE, KEY = "FONTGEN_STANDBY", "FONTGEN_STANDBY_KEY"  # where standbys listen, and their password


def address_of(log: str) -> str:
    """Of the standby for the job with this log."""
    return f"{os.environ[PLACE]}{zlib.crc32(PurePath(log).as_posix().encode()):x}"


def _standby_for(log: str) -> Connection | None:
    try:
        return Client(address_of(log), authkey=os.environ[KEY].encode())
    except KeyError, OSError, EOFError:
        return None


def main(words: list[str]) -> None:
    if standby := _standby_for(words[0]):
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the standby gets it too, and ends the job
        try:
            standby.send(words)
            standby.recv()
        except OSError, EOFError:  # it has said why
            os._exit(1)
    else:
        from fontgen.workspace.job import run

        run(words)
    os._exit(0)  # every output is closed, and unloading torch or numba takes half a second


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:  # before the stage's command could catch it
        sys.exit(128 + signal.SIGINT)
