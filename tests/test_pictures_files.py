"""Names, picture formats, PDFs and fonts, up to their pixels."""

import shutil
import unicodedata
from pathlib import PurePath

import numpy as np
import pytest
from PIL import Image, ImageOps

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.samples.file_names import Name, name_of, names_of
from fontgen.samples.pictures import pdf
from fontgen.samples.pictures.decode import count_frames, decode, on_white
from fontgen.samples.pictures.font_glyphs import glyph_ink_maps

from helpers.folders import notes, read_folder
from helpers.picture_files import FIXTURES, GREYS, PICTURE, blank_pdf, claiming, font_of, saved


def assert_is_picture(image):
    found = np.asarray(on_white(image).convert("L"), int)
    assert found.shape == GREYS.shape
    assert np.abs(found - GREYS)[16::32, 16::32].max() <= 6


@pytest.mark.parametrize(
    "stem",
    [
        *("永", "U+6C38", "u+6c38", "uni6C38", "u6C38", "永_2", "永-12", "永2", "永 2", "永 (2)"),
        *("永(1)", "永（2）", "永 - 副本", "永 - 副本 (2)", "永的副本", "永 copy", "永 copy 2"),
        *("永 - Copy", "永.png", "U+6C38_2", "永 "),
    ],
)
def test_names_of_one_character(stem):
    assert name_of(stem) == Name("永")


@pytest.mark.parametrize(
    ("stem", "name"),
    [
        ("u20087", Name("\U00020087")),
        ("U+002C", Name(",")),
        ("U+0031", Name("1")),
        ("A", Name("A", True)),
        ("u", Name("u", True)),
        ("一", Name("一", True)),
        (unicodedata.normalize("NFD", "é_2"), Name("é")),
        ("\uf900", Name("\uf900")),
        *(
            (stem, Name())
            for stem in ("IMG_0001", "12", "p1", "永远", "第1页", "U+D800", "uFFFFFF")
        ),
    ],
)
def test_other_names(stem, name):
    assert name_of(stem) == name


def test_a_digit_in_a_numbered_series_is_no_name():
    paths = map(PurePath, ("a/1.png", "a/10.png", "b/1.png"))
    assert [name.character for name in names_of(list(paths))] == ["", "", "1"]


@pytest.mark.parametrize(
    ("format", "mode"),
    [
        *(("JPEG", mode) for mode in ("L", "RGB", "CMYK")),
        *(("PNG", mode) for mode in ("L", "LA", "P", "RGBA")),
        *((format, "RGB") for format in ("WEBP", "BMP", "TIFF", "AVIF")),
        ("GIF", "L"),
    ],
)
def test_formats(format, mode):
    assert_is_picture(decode(saved(PICTURE.convert(mode), format)))


@pytest.mark.parametrize("format", ["PNG", "TIFF"])
def test_sixteen_bits_are_scaled(format):
    assert_is_picture(decode(saved(Image.fromarray(GREYS.astype(np.uint16) * 257), format)))


def test_a_transparent_colour_of_a_palette_is_paper():
    indices = Image.fromarray(np.where(GREYS == 255, 1, GREYS).astype(np.uint8)).convert("P")
    assert_is_picture(decode(saved(indices, "PNG", transparency=1)))


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP", "AVIF"])
@pytest.mark.parametrize(("orientation", "turn"), [(6, 90), (3, 180), (8, 270)])
def test_orientation_is_applied_once(format, orientation, turn):
    exif = Image.Exif()
    exif[0x112] = orientation
    assert_is_picture(decode(saved(PICTURE.rotate(turn, expand=True), format, exif=exif)))


def test_a_heic_that_is_turned_in_both_its_container_and_its_exif():
    assert_is_picture(decode((FIXTURES / "turned.heic").read_bytes()))


def test_only_a_tiff_has_pages():
    more = {"save_all": True, "append_images": [PICTURE.copy()]}
    tiff = saved(ImageOps.flip(PICTURE), "TIFF", **more)
    assert count_frames(tiff) == 2
    assert_is_picture(decode(tiff, 1))
    assert count_frames(saved(PICTURE, "MPO", **more)) == 1


def test_a_large_photo_is_reduced():
    assert decode(saved(Image.new("L", (12_400, 64)), "JPEG")).size == (3100, 16)


def written_on(annotation, page=""):
    """A PDF page of 200 by 100 points. PDFium finds its objects without a table."""
    form = (
        "/Subtype/Form/BBox[0 0 200 100]/Length 26>>stream\n6 w 20 80 m 100 80 l S    \nendstream"
    )
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 100]{page}/Annots[4 0 R]>>",
        f"<</Type/Annot/Rect[0 0 200 100]{annotation}>>",
        f"<</Type/XObject{form}",
    ]
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.7\n{body}trailer<</Root 1 0 R>>\n%%EOF\n".encode()


INK = "/Subtype/Ink/InkList[[20 80 100 80]]/BS<</W 6>>/C[0 0 0]"


@pytest.mark.parametrize(
    ("annotation", "page", "centre"),
    [
        (INK, "", (0.3, 0.2)),
        (INK + "/AP<</N 5 0 R>>", "", (0.3, 0.2)),
        ("/Subtype/Stamp/AP<</N 5 0 R>>", "", (0.3, 0.2)),
        (INK, "/Rotate 90", (0.8, 0.3)),
    ],
)
def test_annotations_are_drawn(annotation, page, centre):
    picture = pdf.render(written_on(annotation, page), 0).reduce(10)
    rows, columns = np.nonzero(np.asarray(picture)[..., 0] < 128)
    found = np.array([columns.mean(), rows.mean()]) / picture.size
    assert found == pytest.approx(centre, abs=0.02)


@pytest.mark.parametrize("flavor", [None, "woff"])
def test_blanks_and_placeholders_of_a_font_are_no_samples(flavor):
    bars = {"一": 750, "-": 250, "‐": 250, " ": 0, "二": 0, "三": 333}
    ink_maps, placeholders, _ = glyph_ink_maps(
        font_of(bars | dict.fromkeys("天地玄黄宇宙洪荒日", 500), flavor)
    )
    assert {c: (ink_map > 127).any(0).sum() for c, ink_map in ink_maps.items()} == {
        "一": 192,
        "-": 64,
        "‐": 64,
    }
    assert placeholders == 10


def test_a_fonts_glyphs_share_its_em(tmp_path):
    (tmp_path / "mine.TTF").write_bytes(font_of({"一": 750, "-": 250}))
    samples, left_out = read_folder(tmp_path)
    assert [(s.character, s.frame) for s in samples] == [("-", "mine.TTF"), ("一", "mine.TTF")]
    assert [(s.ink.size + s.pen) / s.em for s in samples] == pytest.approx([0.25, 0.75], abs=0.04)
    assert not left_out


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("永.png", b"", "is empty"),
        ("永.png", saved(PICTURE, "PNG")[:-60], "is cut off"),
        ("a.jpg", saved(PICTURE, "JPEG")[:-40], "is cut off"),
        ("a.jpg", saved(PICTURE, "PPM"), "not a PDF or a picture"),
        ("a.heic", (FIXTURES / "turned.heic").read_bytes()[:-40], "is cut off"),
        ("a.png", claiming(20_000, 20_000), "more than 110,000,000 pixels"),
        ("a.pdf", blank_pdf()[:-40], "is cut off"),
        ("a.pdf", b"%PDF-1.7\n%%EOF", "damaged PDF"),
        ("a.pdf", blank_pdf(encrypt="secret"), "password"),
        ("a.pdf", blank_pdf(limits.PAGES + 1), "more than 200 pages"),
        ("a.ttf", font_of({"一": 750})[:200], "damaged"),
        ("a.ttf", font_of({"一": 0}), "no drawn glyph"),
        ("a.ttf", font_of({"一": 30_000}), "8 ems"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        read_folder(tmp_path)


def test_a_finished_font_gives_what_teaches_most_unless_it_lies_among_handwriting(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(limits, "FONT_GLYPHS", 2)
    monkeypatch.setattr(limits, "FINISHED_FONT_HANZI", 2)
    (tmp_path / "a.ttf").write_bytes(font_of({"一": 750, "丐": 700, "的": 650, "-": 200}))
    samples, left_out = read_folder(tmp_path)
    assert [s.character for s in samples] == ["-", "一", "的"]
    assert notes(left_out) == [("a.ttf", "", "large-font")]
    shutil.copy(FIXTURES / "version-1.json", tmp_path)
    samples, left_out = read_folder(tmp_path)
    assert {s.source for s in samples} == {"version-1.json"}
    assert notes(left_out) == [("a.ttf", "", "finished-font")]
    (tmp_path / "review.txt").write_text(left_out[0].en.split("folder: ")[1])
    assert "a.ttf" in {s.source for s in read_folder(tmp_path)[0]}
