"""What is read from a document."""

from typing import NamedTuple


class Paragraph(NamedTuple):
    """A paragraph, which is one cell, or a row of a table or sheet."""

    cells: tuple[str, ...]
    is_row: bool = False
    is_heading: bool = False

    @property
    def line(self) -> str:
        return "\t".join(self.cells).replace("\n", " ").replace("\r", " ")


class Part(NamedTuple):
    """A document's body, or a sheet. An aside (footnotes, page headers, a hidden sheet) is no part of a list."""

    paragraphs: list[Paragraph]
    sheet: str = ""
    is_aside: bool = False
