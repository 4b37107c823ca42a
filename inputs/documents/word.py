"""Reads .docx. The `text` of python-docx lacks tracked insertions, text boxes and notes, so its XML is walked."""

import io
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.parser import parse_xml

from dorehami.inputs.documents.parts import Paragraph, Part

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
# Formatting, text that a tracked change removed, and the second copy of a text box.
_SKIPPED = {
    f"{_W}pPr",
    f"{_W}del",
    f"{_W}moveFrom",
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
}
_SIGNS = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}softHyphen": "¬", f"{_W}noBreakHyphen": "-"}
_ASIDES = ("footnotes", "endnotes", "header", "footer")


def read_docx(content: bytes) -> list[Part]:
    document = docx.Document(io.BytesIO(content))
    # A style's id is translated with Word, and its name is not.
    headings = {
        style.style_id for style in document.styles if (style.name or "").startswith(("Heading", "Title", "Subtitle"))
    }
    links = document.part.rels.values()
    asides = [
        parse_xml(link.target_part.blob) for kind in _ASIDES for link in links if link.reltype.endswith(f"/{kind}")
    ]
    notes = [paragraph for aside in asides for paragraph in _paragraphs(aside, headings) if paragraph.line.strip()]
    return [Part(list(_paragraphs(document.element, headings))), Part(notes, is_aside=True)]


def _paragraphs(element: Any, headings: set[str]) -> Iterator[Paragraph]:
    for child in _find(element, f"{_W}p", f"{_W}tr"):
        if child.tag == f"{_W}tr":
            cells = (" ".join(inner.line for inner in _paragraphs(cell, headings)) for cell in _find(child, f"{_W}tc"))
            yield Paragraph(tuple(cells), is_row=True)
        else:
            style = child.find(f"{_W}pPr/{_W}pStyle")
            yield Paragraph((_text(child),), is_heading=style is not None and style.get(f"{_W}val") in headings)
            yield from _paragraphs(child, headings)  # its text boxes


def _text(paragraph: Any) -> str:
    found = _find(paragraph, f"{_W}t", f"{_W}txbxContent", *_SIGNS)
    return "".join(child.text or "" if child.tag == f"{_W}t" else _SIGNS.get(child.tag, "") for child in found)


def _find(element: Any, *tags: str) -> Iterator[Any]:
    """The outermost elements below this one that have one of the tags."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _SKIPPED:
            yield from _find(child, *tags)
