"""From a picture file's bytes to upright pixels. Its content says which format it is."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

import numpy as np
from pi_heif import register_heif_opener
from PIL import Image, ImageOps, UnidentifiedImageError

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.limits import check_limit

FORMATS = ("JPEG", "PNG", "HEIF", "WEBP", "TIFF", "BMP", "GIF", "AVIF")  # JPEG opens MPO too
ENOUGH = 3000  # pixels on the longer side, 10 to a page's millimetre: twice as many are halved
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, struct.error)

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
Image.MAX_IMAGE_PIXELS = None  # Pillow's limit refuses a 200 MP photo; `_check_size` has ours


def count_frames(data: bytes) -> int:
    """Only a TIFF has pages. The further frames of other formats are previews or animation."""
    with _opened(data) as image:
        frames = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
        _check_size(image)
        return frames


def decode(data: bytes, frame: int = 0) -> Image.Image:
    """RGB, or RGBA where the file has transparency."""
    with _opened(data) as image:
        if frame:
            image.seek(frame)
        _check_size(image)
        if (factor := max(image.size) // ENOUGH) > 1:
            image.draft(None, (max(image.width // factor, 1), max(image.height // factor, 1)))
        ImageOps.exif_transpose(image, in_place=True)
        plain = _eight_bits(image)
        if (factor := max(plain.size) // ENOUGH) > 1:
            plain = plain.reduce(factor)
        return plain.convert("RGB") if plain.mode == "L" else plain


def on_white(image: Image.Image) -> Image.Image:
    """RGB, as if printed."""
    if image.mode == "RGB":
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings(action="ignore"):  # of odd metadata, which is not used
            yield Image.open(BytesIO(data), formats=FORMATS)
    except UnidentifiedImageError:
        kinds = ", ".join(FORMATS)
        raise InputError(
            f"is cut off, or is not a PDF or a picture ({kinds})", "文件不完整，或不是 PDF 或图片"
        ) from None
    except DAMAGE as error:
        raise InputError(
            f"is cut off or damaged: {str(error).strip()}", "图片不完整或已损坏"
        ) from None


def _check_size(image: Image.Image) -> None:
    limit = limits.JPEG_PIXELS if image.format in ("JPEG", "MPO") else limits.PIXELS
    check_limit(image.width * image.height, limit, "pixels")


def _eight_bits(image: Image.Image) -> Image.Image:
    """L, RGB or RGBA. Pillow would clip deeper greys to 255, and not scale them."""
    if image.mode.startswith(("I", "F")):
        levels = np.asarray(image)
        grey = Image.fromarray((levels * np.float32(255 / (levels.max() or 1))).astype(np.uint8))
        if "transparency" not in image.info:
            return grey
        grey.putalpha(Image.fromarray(levels != image.info["transparency"]))
        return grey.convert("RGBA")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image.convert("L" if image.mode in ("1", "L") else "RGB")
