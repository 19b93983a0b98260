"""What a page says about itself: four QR codes, of which any three are enough."""

import hashlib
import struct
import unicodedata
import zlib
from collections.abc import Iterable

import numpy as np

from fontgen.core.paper import Paper
from fontgen.samples.sheets.faults import unreadable
from fontgen.samples.sheets.layout import CELLS, NAMED_VERSION, VERSION, Sheet

MAGIC = b"FG\xa7"
HEAD = struct.Struct(">3sBBI")  # magic, version, corner, CRC-32 of the body
BODY = struct.Struct(f">BIHHB{2 * CELLS}s")  # paper, printed, page, pages, text's length, text
MARK_BYTES = 3  # two of fifty writers share a mark once in 14,000 classes
NAMED_BODY = struct.Struct(f">BIBB{MARK_BYTES}s{2 * CELLS}s")  # a mark in the room of the length
SHARE = BODY.size // 3
PAPERS = Paper.A4, Paper.LETTER


def is_writable(character: str) -> bool:
    """Not a space, a control or an accent alone. Unassigned codes pass: Unicode keeps growing."""
    kind = unicodedata.category(character)
    return kind[0] not in "MZ" and kind not in ("Cc", "Cf", "Cs")


def mark_of(writer: str) -> str:
    """Stands for a writer's name in their sheets' codes, in hexadecimal."""
    return hashlib.sha256(unicodedata.normalize("NFC", writer).encode()).digest()[:MARK_BYTES].hex()


def paginate(characters: str) -> list[str]:
    """A page's codes hold one UTF-16 unit for each cell; a character beyond the BMP takes two."""
    pages = [""]
    for character in characters:
        if len((pages[-1] + character).encode("utf-16-be")) > 2 * CELLS:
            pages.append("")
        pages[-1] += character
    return pages


def encode(sheet: Sheet) -> list[bytes]:
    """The content of each corner's code."""
    text = sheet.characters.encode("utf-16-be")
    about = PAPERS.index(sheet.paper), sheet.printed, sheet.page, sheet.pages
    if sheet.mark:
        body = NAMED_BODY.pack(*about, bytes.fromhex(sheet.mark), text)
    else:
        body = BODY.pack(*about, len(text), text)
    shares = [body[start : start + SHARE] for start in range(0, BODY.size, SHARE)]
    return [
        HEAD.pack(MAGIC, sheet.version, corner, zlib.crc32(body)) + share
        for corner, share in enumerate([*shares, _xor(shares)])
    ]


def corner_of(payload: bytes) -> int | None:
    """Which corner's code this is, or None if it is not one of ours."""
    if not payload.startswith(MAGIC) or payload == MAGIC:
        return None
    if payload[len(MAGIC)] > NAMED_VERSION:
        raise unreadable("newer-sheet")
    if len(payload) != HEAD.size + SHARE:
        return None
    _, version, corner, _ = HEAD.unpack_from(payload)
    return corner if version >= VERSION and corner < 4 else None


def decode(payloads: Iterable[bytes]) -> Sheet | None:
    """The page that these codes, in any order, describe. None if they are too few or unsound."""
    ours = [payload for payload in payloads if corner_of(payload) is not None]
    checks = {HEAD.unpack_from(payload)[3] for payload in ours}
    if len(checks) > 1:
        raise unreadable("several-sheets")
    shares = {corner_of(payload): payload[HEAD.size :] for payload in ours}
    if len(shares) < 3:
        return None
    missing = _xor(list(shares.values()))
    body = b"".join(shares.get(corner, missing) for corner in range(3))
    return _sheet(body, ours[0][len(MAGIC)]) if zlib.crc32(body) in checks else None


def _sheet(body: bytes, version: int) -> Sheet | None:
    if named := version == NAMED_VERSION:
        paper, printed, page, pages, mark, text = NAMED_BODY.unpack(body)
        length = len(text)
    else:
        (paper, printed, page, pages, length, text), mark = BODY.unpack(body), b""
    try:
        characters = text[:length].decode("utf-16-be").rstrip("\0" * named)
    except UnicodeDecodeError:
        return None
    sound = paper < len(PAPERS) and 1 <= page <= pages and characters and length <= len(text)
    if not (sound and all(map(is_writable, characters))):
        return None
    return Sheet(version, PAPERS[paper], characters, printed, page, pages, mark.hex())


def _xor(shares: list[bytes]) -> bytes:
    return np.bitwise_xor.reduce([np.frombuffer(share, np.uint8) for share in shares]).tobytes()
