"""Rewrites the deck's OpenMoji art and CLDR keywords from their npm packages, for the things in things.txt.

    npm pack openmoji@17.0.0 cldr-annotations-full@49.0.0
    python -m dorehami.detective.art.refresh FOLDER_WITH_THE_TWO_ARCHIVES

Each picture is cropped to its ink, so that a scene can stand it on the ground. This needs the `build` extra.
"""

import io
import json
import re
import sys
import tarfile
from pathlib import Path
from xml.etree import ElementTree

from dorehami import data
from dorehami.detective.deck import files
from dorehami.lexicon.text import clean, is_persian

OPENMOJI = "openmoji-17.0.0.tgz"
CLDR = "cldr-annotations-full-49.0.0.tgz"
INK = "#2b2140"
_EMOJI_STYLE = "\ufe0f"
_SKIN_TONES = dict.fromkeys(range(0x1F3FB, 0x1F400))


def refresh(archives: Path, target: Path) -> None:
    borrowed = {name: thing.picture for name, thing in files.things().items() if thing.picture != files.DRAWN}
    pictures = _unpack(archives / OPENMOJI, "package/color/svg/")
    by_code = {file_name.removesuffix(".svg").replace("-FE0F", ""): text for file_name, text in pictures.items()}
    art = {name: cropped(by_code[_code(picture)]) for name, picture in borrowed.items()}
    annotations = json.loads(_unpack(archives / CLDR, "package/annotations/fa/")["annotations.json"])
    keywords = {name: _keywords(annotations["annotations"]["annotations"], emoji) for name, emoji in borrowed.items()}

    folder = target / "openmoji"
    folder.mkdir(exist_ok=True)
    for stale in folder.glob("*.svg"):
        stale.unlink()
    for name, text in art.items():
        (folder / f"{name}.svg").write_text(text, encoding="utf-8", newline="\n")
    lines = [f"{name}: {' '.join(words)}\n" for name, words in keywords.items() if words]
    header = "# CLDR's Persian keywords for each thing's emoji. Written by dorehami.detective.art.refresh.\n"
    (target / "keywords.txt").write_text(header + "".join(lines), encoding="utf-8", newline="\n")


def cropped(source: str) -> str:
    """One OpenMoji picture with a tight view box, a softer ink, and an outline whose width the card sets."""
    import svgelements  # noqa: PLC0415 - only the `build` extra has it

    left, top, right, bottom = svgelements.SVG.parse(io.StringIO(source), width=72, height=72).bbox()
    root = ElementTree.fromstring(source)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.text = element.tail = None
        element.attrib = _plain_attributes(element.attrib, keep_id=f"#{element.get('id')})" in source)
    box = f"{left - 0.5:.1f} {top - 0.5:.1f} {right - left + 1:.1f} {bottom - top + 1:.1f}"
    shapes = "".join(ElementTree.tostring(part, encoding="unicode") for part in root).replace(" />", "/>")
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" fill="{INK}" stroke-width="2">{shapes}</svg>\n'


def _plain_attributes(attributes: dict[str, str], *, keep_id: bool) -> dict[str, str]:
    rules = (rule.partition(":") for rule in attributes.get("style", "").split(";") if rule.strip())
    merged = attributes | {name.strip(): value.strip() for name, _, value in rules if not name.startswith("-")}
    unwanted = {"style", "stroke-miterlimit"} | (set() if keep_id else {"id"})
    return {
        name: INK if value in ("#000", "#000000", "black") else value
        for name, value in merged.items()
        if name not in unwanted and not (name == "stroke-width" and re.fullmatch(r"2(\.0\d*)?|1\.9\d*", value))
    }


def _unpack(archive: Path, folder: str) -> dict[str, str]:
    with tarfile.open(archive) as package:
        return {
            member.name.removeprefix(folder): file.read().decode()
            for member in package
            if member.name.startswith(folder) and (file := package.extractfile(member))
        }


def _code(picture: str) -> str:
    return picture if picture.isascii() else "-".join(f"{ord(part):04X}" for part in picture if part != _EMOJI_STYLE)


def _keywords(annotations: dict[str, dict[str, list[str]]], emoji: str) -> list[str]:
    """CLDR files an emoji without U+FE0F or a skin tone. Its phrases describe the glyph, so only words are kept."""
    listed = annotations.get(emoji.replace(_EMOJI_STYLE, "").translate(_SKIN_TONES), {}).get("default", [])
    return [word for word in map(clean, listed) if is_persian(word) and " " not in word]


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    refresh(Path(sys.argv[1]), Path(data.path("detective")))
