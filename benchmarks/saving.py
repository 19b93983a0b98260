"""Simulated pages as the files that phones, scanners and note apps save."""

import ctypes
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pypdfium2
from camera import SCALE
from filling import POINTS, Mark, Pen
from PIL import ExifTags, Image
from pypdfium2 import raw

from fontgen.core.ink import Array

HEIC_ENCODER = "heif-enc"  # in Debian's libheif-examples
STORED = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}
"""For each EXIF orientation, how the stored pixels differ from the picture that is shown."""


def save_picture(path: Path, picture: Array, orientation: int, quality: int) -> None:
    image, exif = Image.fromarray(picture), Image.Exif()
    if orientation in STORED:
        image = image.transpose(STORED[orientation])
        exif[ExifTags.Base.Orientation] = orientation
    if path.suffix.lower() != ".heic":
        image.save(path, quality=quality, exif=exif, compress_level=1)
        return
    with TemporaryDirectory() as folder:
        image.save(source := Path(folder, "photo.jpg"), quality=quality, exif=exif)
        command = [HEIC_ENCODER, "-q", "40", "-p", "preset=ultrafast", "-o", str(path), str(source)]
        subprocess.run(command, check=True, capture_output=True)


def save_scans(path: Path, pictures: list[Array], dpi: int) -> None:
    """A PDF of one picture to a page: JPEG, or CCITT fax if the pictures have one bit."""
    first, *rest = map(Image.fromarray, pictures)
    first.save(path, save_all=True, append_images=rest, resolution=dpi)


def save_annotated(path: Path, pdf: bytes, pages: list[tuple[int, list[Mark]]], pen: Pen) -> None:
    """The printed PDF, with strokes as Ink annotations and scanned ink as Stamp annotations."""
    with pypdfium2.PdfDocument(pdf) as document:
        for number, marks in pages:
            page = document[number]
            for mark in marks:
                if mark.state != "blank":
                    _annotate(document, page, mark, pen)
        document.save(path)


def _annotate(
    document: pypdfium2.PdfDocument, page: pypdfium2.PdfPage, mark: Mark, pen: Pen
) -> None:
    side = len(mark.ink_map) / SCALE * POINTS
    left, top = mark.corner / SCALE * POINTS * (1, -1) + (0, page.get_height())
    kind = raw.FPDF_ANNOT_INK if mark.strokes else raw.FPDF_ANNOT_STAMP
    annotation = raw.FPDFPage_CreateAnnot(page, kind)
    raw.FPDFAnnot_SetRect(annotation, raw.FS_RECTF(left, top, left + side, top - side))
    raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_PRINT)
    if mark.strokes:
        raw.FPDFAnnot_SetColor(annotation, raw.FPDFANNOT_COLORTYPE_Color, *pen.colour, 255)
        raw.FPDFAnnot_SetBorder(annotation, 0, 0, pen.width * POINTS)
        paths = [
            "{} {} {} RG".format(*np.divide(pen.colour, 255)),
            f"{pen.width * POINTS} w 1 J 1 j",
        ]
        for stroke in mark.strokes:
            line = (stroke * POINTS * (1, -1) + (0, page.get_height())).tolist()
            points = (raw.FS_POINTF * len(line))(*(raw.FS_POINTF(x, y) for x, y in line))
            raw.FPDFAnnot_AddInkStroke(annotation, points, len(line))
            paths += ["{:.2f} {:.2f} m".format(*line[0]), *(f"{x:.2f} {y:.2f} l" for x, y in line)]
        text = ctypes.create_string_buffer(" ".join([*paths, "S\0"]).encode("utf-16-le"))
        normal = raw.FPDF_ANNOT_APPEARANCEMODE_NORMAL
        raw.FPDFAnnot_SetAP(annotation, normal, ctypes.cast(text, raw.FPDF_WIDESTRING))
    else:
        ink = Image.new("RGBA", mark.ink_map.shape, pen.colour)
        ink.putalpha(Image.fromarray(mark.ink_map))
        image = pypdfium2.PdfImage.new(document)
        image.set_bitmap(pypdfium2.PdfBitmap.from_pil(ink))
        image.set_matrix(pypdfium2.PdfMatrix().scale(side, side).translate(left, top - side))
        raw.FPDFAnnot_AppendObject(annotation, image)
        image._detach_finalizer()  # the annotation owns it now
    raw.FPDFPage_CloseAnnot(annotation)
