"""Where a phone can reach this computer, as text and as a QR code."""

import socket
from ipaddress import IPv4Address

import numpy as np
import psutil
import zxingcpp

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


def qr_code(text: str) -> str:
    """Two rows of modules to each line of a terminal."""
    code = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode)
    dark = np.asarray(code.to_image(scale=1, add_quiet_zones=True)) == 0
    dark = np.pad(dark, [(0, len(dark) % 2), (0, 0)])
    rows = ("".join(BLOCKS[half] for half in row) for row in 2 * dark[::2] + dark[1::2])
    return "\n".join(f"{BLACK_ON_WHITE}{row}{PLAIN}" for row in rows)
