"""A writer's font as a file to take away, in any format."""

import plistlib
import uuid
from pathlib import Path

from fontgen.apps.pad.messages import Download
from fontgen.apps.pad.output import INSTALLABLE
from fontgen.apps.pad.refusal import Refusal
from fontgen.apps.pad.service import PadService
from fontgen.core.output_files import Format
from fontgen.proof.built import read_font

PROFILE = "mobileconfig"
TYPES = {".mobileconfig": "application/x-apple-aspen-config"}


def font_file(pad: PadService, wanted: Download) -> tuple[str, str, bytes]:
    """Its name, media type and content. A WOFF2 that was not built is made now."""
    formats = [Format(wanted.format)] if wanted.format in list(Format) else INSTALLABLE
    try:
        data = (path := pad.output.file(formats, wanted.weight)).read_bytes()
    except Refusal:
        if wanted.format != Format.WOFF2:
            raise
        path = pad.output.file(weight=wanted.weight)
        data = pad.helpers.printer.answer("paperwork.woff2", path)
    if wanted.format == PROFILE:
        data = _ios_profile(path)
    suffix = f".{wanted.format}" if wanted.format else path.suffix
    return path.stem + suffix, TYPES.get(suffix, f"font/{suffix[1:]}"), data


def _ios_profile(path: Path) -> bytes:
    """It holds the font and nothing else. A later one of the same font replaces it."""
    font = read_font(path)

    def payload(kind: str, identifier: str) -> dict[str, object]:
        return {
            "PayloadType": kind,
            "PayloadVersion": 1,
            "PayloadIdentifier": identifier,
            "PayloadUUID": str(uuid.uuid5(uuid.NAMESPACE_OID, identifier + font.version)).upper(),
            "PayloadDisplayName": font.names.family_zh,
        }

    name = f"fontgen.{font.names.postscript}"
    own = payload("com.apple.font", f"{name}.font") | {"Name": font.names.family, "Font": font.data}
    return plistlib.dumps(payload("Configuration", name) | {"PayloadContent": [own]})
