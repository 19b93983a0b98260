"""Markdown and Word files as paragraphs and tables."""

import subprocess
import zipfile
from io import BytesIO
from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given, settings
from hypothesis import strategies as st

from fontgen.apps.typesetting.documents import word
from fontgen.apps.typesetting.documents.document import CENTRE, RIGHT, Lost, PageBreak, Style, Table
from fontgen.apps.typesetting.documents.markdown import from_markdown
from fontgen.apps.typesetting.documents.read import from_stream
from fontgen.core.errors import InputError

from helpers.programs import PATIENCE, program


def styled(paragraph, style):
    pairs = zip(paragraph.text, paragraph.styles, strict=True)
    return "".join(character for character, flags in pairs if flags & style)


def texts(table):
    return [["\n".join(p.text for p in cell.paragraphs) for cell in row] for row in table.rows]


def word_file(body, numbering=""):
    document, file = docx.Document(), BytesIO()
    for k, element in enumerate([*parse_xml(f"<w:body {nsdecls('w', 'm')}>{body}</w:body>")]):
        document.element.body.insert(k, element)
    lists = document.part.numbering_part.element
    lists[:] = parse_xml(f"<w:numbering {nsdecls('w')}>{numbering}</w:numbering>")[:]
    document.save(file)
    return file.getvalue()


def read(data, name="a.docx"):
    return from_stream(BytesIO(data), name)


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(text, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{run(text)}</w:p>"


def test_a_docx_saved_by_libreoffice_keeps_its_layout(tmp_path):
    source = Path(__file__).parent / "fixtures" / "notice.fodt"
    profile = f"-env:UserInstallation={(tmp_path / 'office').as_uri()}"
    convert = ["--headless", "--convert-to", "docx", "--outdir", tmp_path, source]
    subprocess.run([program("soffice"), profile, *convert], check=True, timeout=PATIENCE)
    document = read((tmp_path / "notice.docx").read_bytes())
    title, greeting, indented, quoted, first, inner, second, table, signature = document.blocks
    assert (title.align, styled(title, Style.BOLD)) == (CENTRE, "春游通知") and title.scale > 1.3
    assert (greeting.first, greeting.scale, indented.first) == (0, 1, 2)
    assert (
        styled(indented, Style.BOLD) == "八点以前"
        and styled(indented, Style.UNDERLINE) == "学校门口"
    )
    assert (quoted.left, quoted.right, signature.align) == (4, 2, RIGHT)
    items = [(item.label, item.left, item.first) for item in (first, inner, second)]
    assert items == [("1.", 3, -1.5), ("•", 4, -1), ("2.", 3, -1.5)]
    assert texts(table)[0] == ["时间", "活动"] and table.rows[2][0].span == 2 and table.ruled
    assert table.widths[1] / table.widths[0] == pytest.approx(3, abs=0.01)
    assert document.lost == {Lost.NOTES, Lost.ITALICS}


def test_a_docx_reads_as_it_would_print():
    body = (
        f"<w:p>{run('甲')}<w:ins>{run('乙')}</w:ins><w:del><w:r><w:delText>删</w:delText></w:r></w:del>"
        f"{run('隐', '<w:vanish/>')}<w:hyperlink>{run('丙')}</w:hyperlink>"
        "<w:r><w:instrText>PAGE</w:instrText><w:tab/><w:t>丁</w:t><w:br/><w:t>戊</w:t></w:r>"
        "<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath>"
        '<w:r><w:br w:type="page"/><w:t>己</w:t></w:r></w:p>'
        f"<w:sdt><w:sdtContent>{paragraph('庚')}</w:sdtContent></w:sdt>"
    )
    document = read(word_file(body))
    assert document.text == "甲乙丙\t丁\n戊\n己\n庚\n" and isinstance(document.blocks[1], PageBreak)
    assert document.lost == {Lost.LINKS, Lost.EQUATIONS}


def test_indents_as_chinese_word_and_its_users_make_them():
    body = paragraph("甲", '<w:ind w:firstLineChars="200" w:firstLine="1"/>')
    body += paragraph("\u3000\u3000乙") + paragraph(" " * 50 + "丙")
    body += f"<w:p>{run('姓名')}{run('    ', '<w:u/>')}</w:p>"
    *indented, blank = read(word_file(body)).blocks
    assert [(p.text, p.first) for p in indented] == [("甲", 2), ("乙", 2), ("丙", 25)]
    assert styled(blank, Style.UNDERLINE) == "    "


def test_lists_count_nest_and_start_again():
    def level(depth, form, text):
        return (
            f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{form}"/>'
            f'<w:lvlText w:val="{text}"/></w:lvl>'
        )

    levels = level(0, "chineseCounting", "%1、") + level(1, "lowerRoman", "(%2)")
    levels += level(2, "bullet", "\uf0b7")
    numbering = (
        f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
        '<w:num w:numId="2"><w:abstractNumId w:val="0"/>'
        '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="10"/></w:lvlOverride></w:num>'
    )
    items = [(1, 0), (1, 1), (1, 1), (1, 2), (0, 0), (1, 0), (1, 1), (2, 0), (2, 0)]
    body = "".join(
        paragraph("字", f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{own}"/></w:numPr>')
        for own, depth in items
    )
    labels = [block.label for block in read(word_file(body, numbering)).blocks]
    assert labels == ["一、", "(i)", "(ii)", "•", "", "二、", "(i)", "十、", "十一、"]


def test_other_files_and_large_ones_are_refused_with_a_remedy(monkeypatch):
    other = BytesIO()
    with zipfile.ZipFile(other, "w") as archive:
        archive.writestr("content.xml", "<a/>")
    good = word_file(paragraph("字"))
    for data in other.getvalue(), good[:-200], b"\xd0\xcf\x11\xe0" + bytes(99), b"%PDF-1.5":
        with pytest.raises(InputError, match=r"a\.docx: .*另存为.*\.docx"):
            read(data)
    monkeypatch.setattr(word, "XML_BYTES", 1000)
    with pytest.raises(InputError, match="too large"):
        read(good)


def test_markdown_keeps_its_layout():
    document = from_markdown(
        "# 题\n\n\u3000\u3000甲**注意：**乙<u>丙</u>~~丁~~m<sup>2</sup>\n戊\n\n"
        "3. 一\n4. 二\n   - 三\n\n> 引\n\n|左|右|\n|-|-:|\n|a|b<br>c|\n\n<center>*中*</center>"
    )
    title, body, third, fourth, inner, quote, table, centred = document.blocks
    assert (title.align, title.scale, styled(title, Style.BOLD)) == (CENTRE, 1.4, "题")
    assert body.text == "\u3000\u3000甲注意：乙丙丁m2\n戊"
    flags = Style.BOLD, Style.UNDERLINE, Style.STRUCK, Style.RAISED
    assert [styled(body, flag) for flag in flags] == ["注意：", "丙", "丁", "2"]
    assert [(p.label, p.left) for p in (third, fourth, inner)] == [
        ("3.", 1.5),
        ("4.", 1.5),
        ("•", 3),
    ]
    assert (quote.left, centred.align) == (2, CENTRE)
    assert texts(table) == [["左", "右"], ["a", "b\nc"]]
    assert table.rows[1][1].paragraphs[0].align == RIGHT


def test_what_only_looks_like_markup_stays_text():
    text = "List<String> 若 a<b and c>d，<script>alert(1)</script> & 2*3"
    assert from_markdown(text).text == text + "\n"
    assert from_markdown("甲\n\n乙").text == "甲\n\n乙\n"
    assert read("# 甲".encode(), "a.txt").text == "# 甲\n"
    assert read("# 甲".encode("gbk"), "A.MD.txt").text == "甲\n"


MARKUP = ["字", "\n", "\n\n", "- ", "1. ", "> ", "|", "|-|", "**", "    ", "#", "`"]
MARKUP += [f"<{tag}>" for tag in ("li", "table", "tr", "td", "/td", "td colspan=2", "p", "br", "u")]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(MARKUP), max_size=25).map("".join))
def test_no_markdown_loses_a_hanzi_outside_a_table(text):
    document = from_markdown(text)
    tables = [block for block in document.blocks if isinstance(block, Table)]
    assert all(sum(c.span for c in row) <= len(t.widths) for t in tables for row in t.rows)
    assert tables or document.text.count("字") == text.count("字")
