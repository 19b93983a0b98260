"""Plain text as a document: a paragraph to each line, and a new page at each form feed."""

from fontgen.apps.typesetting.documents.document import (
    Block,
    Document,
    PageBreak,
    Paragraph,
    Style,
    plain_form,
)


def from_text(text: str) -> Document:
    blocks: list[Block] = []
    for number, page in enumerate(plain_form(text).rstrip().split("\f")):
        if number:
            blocks.append(PageBreak())
        lines = page.removeprefix("\n" * bool(number)).rstrip("\n").split("\n")
        blocks += [Paragraph().saying([(line, Style.PLAIN)]) for line in lines]
    return Document(blocks)
