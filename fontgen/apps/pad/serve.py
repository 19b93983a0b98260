"""`fontgen pad`: from a writer's name to a running server."""

import errno
import logging
import signal
import socket
import webbrowser
from contextlib import closing
from functools import partial
from threading import Thread

import typer
from colorama import just_fix_windows_console
from waitress import create_server

from fontgen.apps.pad.addresses import lan_addresses, qr_code
from fontgen.apps.pad.app import make_app
from fontgen.apps.pad.guard import token_at
from fontgen.apps.pad.messages import BODY_BYTES
from fontgen.apps.pad.service import PadService
from fontgen.core.errors import InputError
from fontgen.core.user_files import printable
from fontgen.samples.listing import PASSED_OVER
from fontgen.workspace.writers import SAMPLES, WORK, find_writers, name_fault

LOOPBACK = "127.0.0.1"
THREADS = 12  # two browsers' connections


def serve(writer: str, port: int, lan: bool, browse: bool = False) -> None:
    """Serves the pad until Ctrl+C. With `browse`, it is also opened in the default browser."""
    check_name(writer)
    with _listen("" if lan else LOOPBACK, port) as listener, closing(PadService(writer)) as service:
        token = token_at(WORK / writer / "pad-token") if lan else None
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        server = create_server(
            make_app(service, token),
            sockets=[listener],
            threads=THREADS,
            max_request_body_size=2 * BODY_BYTES,  # up to here, the app refuses in its own words
        )
        for ending in signal.Signals:
            if ending.name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
                signal.signal(ending, signal.default_int_handler)
        port = listener.getsockname()[1]
        just_fix_windows_console()  # for the QR code's colours
        print(_welcome(writer, port, token), flush=True)
        if browse:  # some browsers are waited for, and the page has to be served meanwhile
            Thread(
                target=webbrowser.open, args=[_address(LOOPBACK, port, token)], daemon=True
            ).start()
        server.run()


def ask_for_writer() -> str:
    """Asks at the terminal until the name will do. Enter alone takes the folder's only writer."""
    known = [name for name, folder in find_writers().items() if folder.parent == SAMPLES]
    if known:
        print(f"Writers so far 已有的书写者: {', '.join(known)}")
    while True:
        only = known[0] if len(known) == 1 else None
        writer = typer.prompt("Your name, then Enter 请输入你的名字，再按回车", only).strip()
        try:
            check_name(writer)
        except InputError as error:
            print(error)
        else:
            return writer


def check_name(writer: str) -> None:
    """Refuses a name under which a build would not find the writing."""
    unusable = not writer or writer != writer.strip() or set(writer) & set("/\\")
    if unusable or name_fault(writer):
        why = name_fault(writer) or "it has a slash, or a space at one end"
        raise InputError(
            f"pad: '{printable(writer)}' cannot name a folder in {SAMPLES}/: {why}. Give a short "
            "name alone, such as ann or 张三",
            "这个名字不能用作文件夹名，请只写简短的名字，例如 张三",
        )
    if PASSED_OVER.fullmatch(writer):
        raise InputError(
            f"pad: builds pass over a folder called '{writer}'; choose another name",
            "生成字体时会跳过这个名字的文件夹，请换一个名字",
        )
    find_writers()  # what would stop every build is better said before half an hour of writing


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = "is in use, perhaps by another pad" if busy else "cannot be opened"
        raise InputError(
            f"pad: port {port} {cause}; give another with --port",
            f"无法使用端口 {port}；书写板可能已经打开，请先关闭它的窗口",
        ) from None


def _address(host: str, port: int, token: str | None) -> str:
    return f"http://{host}:{port}/" + (f"?token={token}" if token else "")


def _welcome(writer: str, port: int, token: str | None) -> str:
    address = partial(_address, port=port, token=token)
    lines = [f"Write at 请打开 {address(LOOPBACK)}"]
    if token and (hosts := lan_addresses()):
        lines += ["On a phone in the same network 同一网络中的手机请扫码:"]
        lines += [qr_code(address(hosts[0])), *map(address, hosts)]
    elif token:
        lines.append("This computer is in no network that a phone could join. 本机没有连接网络。")
    lines.append(f"Writing is saved in {SAMPLES / writer}. Ctrl+C stops the pad. 按 Ctrl+C 退出。")
    return "\n".join(lines)
