"""`fontgen pad`: from the command to a running server."""

import errno
import logging
import signal
import socket
import webbrowser
from contextlib import closing
from threading import Lock, Thread
from typing import Any

from colorama import just_fix_windows_console
from flask import Flask
from waitress import create_server

from fontgen.apps.pad.addresses import address, lan_addresses, qr_code
from fontgen.apps.pad.app import make_app
from fontgen.apps.pad.roster import Roster, check_name
from fontgen.apps.pad.tokens import OWNER, TOKEN, token_at
from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.workspace.writers import SAMPLES, WORK

LOOPBACK, EVERYWHERE = "127.0.0.1", ""
THREADS = 96  # a class's, of whom each may be waiting for an upload to be read
CONNECTIONS = 400  # six for each pupil's browser; Windows can watch 512


class LanDoor:
    """Without `--lan`, a second server on the next port, which starts when it is asked to."""

    def __init__(self, roster: Roster, writer: str, port: int, is_open: bool) -> None:
        self.port = port if is_open else None
        self._roster, self._writer, self._wanted, self._lock = roster, writer, port + 1, Lock()

    def open(self) -> int:
        with self._lock:
            if self.port is None:
                try:
                    listener = _listen(EVERYWHERE, self._wanted)
                except InputError:
                    listener = _listen(EVERYWHERE, 0)
                server = _server(make_app(self._roster, self, self._writer, lan=True), listener)
                Thread(target=server.run, daemon=True).start()
                self.port = listener.getsockname()[1]
            return self.port


def serve(writer: str | None, port: int, lan: bool, browse: bool = False) -> None:
    """Serves the pad until Ctrl+C. With `browse`, it is also opened in the default browser."""
    if writer is not None:
        check_name(writer)
    with _listen(EVERYWHERE if lan else LOOPBACK, port) as listener, closing(Roster()) as roster:
        name, port = roster.start(writer) if writer else "", listener.getsockname()[1]
        token = token_at(WORK / name / TOKEN if name else OWNER) if lan else ""
        server = _server(make_app(roster, LanDoor(roster, name, port, lan), name, lan), listener)
        for ending in signal.Signals:
            if ending.name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
                signal.signal(ending, signal.default_int_handler)
        just_fix_windows_console()  # for the QR code's colours
        print(_welcome(name, port, token), flush=True)
        if browse:  # some browsers are waited for, and the page has to be served meanwhile
            Thread(
                target=webbrowser.open, args=[address(LOOPBACK, port, "", token)], daemon=True
            ).start()
        server.run()


def _server(app: Flask, listener: socket.socket) -> Any:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    return create_server(
        app,
        sockets=[listener],
        threads=THREADS,
        connection_limit=CONNECTIONS,
        max_request_body_size=2 * limits.FILE_BYTES,  # up to here, the app refuses in its own words
    )


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except (OSError, OverflowError) as error:
        busy = getattr(error, "errno", 0) == errno.EADDRINUSE
        cause = "is in use, perhaps by another pad" if busy else "cannot be opened"
        raise InputError(
            f"pad: port {port} {cause}; give another with --port",
            f"无法使用端口 {port}；书写板可能已经打开，请先关闭它的窗口",
        ) from None


def _welcome(writer: str, port: int, token: str) -> str:
    """The owner's token reaches every writer, so it is never shown as a code for others to scan."""
    lines = [f"Write at 请打开 {address(LOOPBACK, port, '', token)}"]
    if token and writer and (hosts := lan_addresses()):
        links = [address(host, port, "", token) for host in hosts]
        lines += [
            "On a phone in the same network 同一网络中的手机请扫码:",
            qr_code(links[0]),
            *links,
        ]
    elif token and writer:
        lines.append("This computer is in no network that a phone could join. 本机没有连接网络。")
    lines.append(f"Writing is saved in 笔迹保存在 {(SAMPLES / writer).absolute()}")
    lines.append("Keep this window open; Ctrl+C stops the pad. 请不要关闭本窗口；按 Ctrl+C 退出。")
    return "\n".join(lines)
