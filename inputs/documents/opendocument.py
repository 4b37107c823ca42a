"""Reads .odt, whose text is in content.xml, and whose page headers and footers are in styles.xml."""

import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from dorehami.inputs.documents.parts import Paragraph, Part

_TEXT, _TABLE, _OFFICE, _DRAW = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("text", "table", "office", "drawing")
)
_NOTE, _ROW, _HEADING = f"{_TEXT}note", f"{_TABLE}table-row", f"{_TEXT}h"
_SKIPPED = {f"{_TEXT}tracked-changes", f"{_OFFICE}annotation", _NOTE}
_SIGNS = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_MAX_REPEATS = 64


def read_odt(archive: zipfile.ZipFile) -> list[Part]:
    body = fromstring(archive.read("content.xml"))
    asides = list(_find(body, _NOTE))
    if "styles.xml" in archive.namelist():
        asides.append(fromstring(archive.read("styles.xml")))
    notes = [paragraph for aside in asides for paragraph in _paragraphs(aside) if paragraph.line.strip()]
    return [Part(list(_paragraphs(body))), Part(notes, is_aside=True)]


def _paragraphs(element: Element) -> Iterator[Paragraph]:
    for child in _find(element, f"{_TEXT}p", _HEADING, _ROW):
        if child.tag == _ROW:
            yield Paragraph(tuple(_cells(child)), is_row=True)
        else:
            is_title = child.get(f"{_TEXT}style-name") in ("Title", "Subtitle")
            yield Paragraph((_text(child),), is_heading=is_title or child.tag == _HEADING)
            yield from _paragraphs(child)  # its frames


def _cells(row: Element) -> Iterator[str]:
    for cell in row:
        text = " ".join(paragraph.line for paragraph in _paragraphs(cell))
        yield from [text] * _repeats(cell, f"{_TABLE}number-columns-repeated")


def _text(element: Element) -> str:
    # A line end in the XML is only a space.
    pieces = [(element.text or "").replace("\n", " ")]
    for child in element:
        if child.tag in _SIGNS:
            pieces.append(_SIGNS[child.tag] * _repeats(child, f"{_TEXT}c"))
        elif child.tag not in _SKIPPED and not child.tag.startswith(_DRAW):
            pieces.append(_text(child))
        pieces.append((child.tail or "").replace("\n", " "))
    return "".join(pieces)


def _repeats(element: Element, attribute: str) -> int:
    return min(int(element.get(attribute, 1)), _MAX_REPEATS)


def _find(element: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements below this one that have one of the tags."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _SKIPPED:
            yield from _find(child, *tags)
