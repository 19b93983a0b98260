"""Where a phone can reach this computer, as text and as a QR code."""

import socket
from ipaddress import IPv4Address
from urllib.parse import urlencode

import numpy as np
import psutil
import zxingcpp

from fontgen.core.ink import Array

VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "bridge", "tun", "utun", "wg")
BLOCKS = " ▄▀█"  # by whether the upper and the lower half are dark
BLACK_ON_WHITE, PLAIN = "\x1b[30;107m", "\x1b[0m"  # a dark terminal would invert the code


def lan_addresses() -> list[str]:
    """The likeliest first. They come from the list of interfaces, so nothing is sent."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name.startswith(VIRTUAL), ip.is_link_local, not ip.is_private, ip.packed[0] != 192, ip)
        for name, addresses in psutil.net_if_addrs().items()
        for ip in (IPv4Address(a.address) for a in addresses if a.family == socket.AF_INET)
        if name in up and not ip.is_loopback
    ]
    return [str(ranked[-1]) for ranked in sorted(found)]


def address(host: str, port: int, writer: str = "", token: str = "") -> str:
    asked = urlencode(
        {key: word for key, word in {"writer": writer, "token": token}.items() if word}
    )
    return f"http://{host}:{port}/" + f"?{asked}" * bool(asked)


def qr_path(text: str) -> dict[str, object]:
    """For a page: an SVG path to fill, and the side of its square."""
    dark = _modules(text)
    return {"side": len(dark), "path": "".join(f"M{x} {y}h1v1h-1z" for y, x in np.argwhere(dark))}


def qr_code(text: str) -> str:
    """Two rows of modules to each line of a terminal."""
    dark = _modules(text)
    dark = np.pad(dark, [(0, len(dark) % 2), (0, 0)])
    rows = ("".join(BLOCKS[half] for half in row) for row in 2 * dark[::2] + dark[1::2])
    return "\n".join(f"{BLACK_ON_WHITE}{row}{PLAIN}" for row in rows)


def _modules(text: str) -> Array:
    code = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode)
    return np.asarray(code.to_image(scale=1, add_quiet_zones=True)) == 0
