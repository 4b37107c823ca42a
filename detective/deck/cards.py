"""The picture cards: the built-in deck, or a folder of a table's own images."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from functools import cache

from dorehami.detective.deck import files
from dorehami.inputs.cells import without_list_mark
from dorehami.inputs.errors import InputError
from dorehami.inputs.files import shown_name
from dorehami.inputs.rows import read_rows
from dorehami.inputs.text import ascii_digits, plain
from dorehami.lexicon.text import clean, is_persian, sort_key

MAX_CARDS = 10_000
MAX_CAPTION = 200
MEDIA_TYPES = {
    ".avif": "image/avif",
    ".bmp": "image/bmp",
    ".gif": "image/gif",
    ".jfif": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}

_UNSHOWABLE = (".heic", ".heif", ".hif", ".tif", ".tiff", ".jxl", ".dng", ".cr2", ".cr3", ".nef", ".arw")
_HEIC_BRANDS = (b"ftypheic", b"ftypheix")
_CAPTIONS_FILE = re.compile(r"(captions?|شرح|توضیح|توضیحات)(\.(txt|csv|tsv|md|xlsx|docx|odt))+", re.IGNORECASE)
# A line typed by hand, where anything or only a space follows the file's name.
_NAME_THEN_CAPTION = re.compile(
    rf"(?P<name>.{{1,255}}?(?:{'|'.join(map(re.escape, MEDIA_TYPES))}))[\s،؛:=|-]+(?P<caption>.*)", re.IGNORECASE
)
_HEADERS = {
    "file": ("file", "filename", "file name", "name", "image", "picture", "فایل", "نام فایل", "نام", "عکس", "تصویر"),
    "caption": ("caption", "description", "text", "title", "شرح", "توضیح", "توضیحات", "عنوان", "متن"),
}
# What cameras, scanners and messengers put in a file's name.
_FILLER = frozenset(
    """
    am at burst camera card copy cover dcim download downloaded dsc dscf dscn edit edited fb file final gopr hdr image
    images img imgp instagram jpeg jpg mvimg new of page pano photo pic pict picture pm png portrait pxl received sam
    scan scanned screen screenshot shot snapchat telegram unnamed untitled wa whatsapp
    از اسکرین اسکرینشات اسکرین‌شات اسکن بدون تصویر جدید شات شماره صفحه عنوان عکس نام کارت کپی
    """.split()  # noqa: SIM905
)


@dataclass(frozen=True, slots=True)
class Card:
    """A picture card. A table's own has its file's name as its id, no emoji, and perhaps no caption."""

    id: str
    caption: str
    emoji: str


@cache
def builtin_deck() -> tuple[Card, ...]:
    things = files.things()
    return tuple(
        Card(card_id, scene.caption, "".join(dict.fromkeys(things[name].emoji for name in scene.things)))
        for card_id, scene in files.scenes().items()
    )


def from_folder(path: str | os.PathLike[str], *, resuming: bool = False) -> tuple[Card, ...]:
    """A card for each image in a folder, captioned by the folder's captions file or else by its own name.

    A photo that cannot be shown is refused, unless a saved game is `resuming`, whose cards are already chosen.
    """
    names = _file_names(path)
    images = [name for name in names if os.path.splitext(name)[1].lower() in MEDIA_TYPES]
    if not images:
        unshowable = any(name.lower().endswith(_UNSHOWABLE) for name in names)
        raise InputError("pictures.unshowable" if unshowable else "pictures.no-images", folder=shown_name(path))
    if len(images) > MAX_CARDS:
        raise InputError("pictures.too-many", folder=shown_name(path), limit=MAX_CARDS)
    for name in images:
        _check_image(path, name)
    if not resuming and (unshown := _unshowable(path, names, images)):
        raise InputError("pictures.some-unshowable", file=shown_name(unshown[0]), count=len(unshown))
    captions_files = [name for name in names if _CAPTIONS_FILE.fullmatch(clean(name))]
    # A document beside a text file is what the text was exported from.
    captions_files = [name for name in captions_files if name[-3:].lower() in ("txt", "csv", "tsv")] or captions_files
    if len(captions_files) > 1:
        raise InputError("pictures.two-captions-files", files=captions_files)
    captions = _read_captions(os.path.join(path, captions_files[0]), images) if captions_files else {}
    return tuple(Card(name, captions.get(name) or _caption_in(name), "") for name in images)


def _file_names(folder: str | os.PathLike[str]) -> list[str]:
    try:
        with os.scandir(folder) as entries:
            names = [entry.name for entry in entries if not entry.name.startswith(".") and entry.is_file()]
    except NotADirectoryError as error:
        raise InputError("pictures.not-a-folder", folder=shown_name(folder)) from error
    except (FileNotFoundError, ValueError) as error:
        raise InputError("pictures.no-folder", folder=shown_name(folder)) from error
    except OSError as error:
        raise InputError("files.cannot-read", file=shown_name(folder), cause=error.strerror) from error
    return sorted(names, key=sort_key)


def _unshowable(folder: str | os.PathLike[str], names: list[str], images: list[str]) -> list[str]:
    """The photos that browsers cannot show and that have no converted copy, and HEIC ones that were only renamed."""
    stems = {os.path.splitext(image)[0].lower() for image in images}
    photos = [name for name in names if name.lower().endswith(_UNSHOWABLE)]
    lacking = [name for name in photos if stems.isdisjoint({name.lower(), os.path.splitext(name)[0].lower()})]
    return lacking + [image for image in images if _is_heic(os.path.join(folder, image))]


def _is_heic(path: str) -> bool:
    try:
        with open(path, "rb") as file:
            return file.read(12)[4:] in _HEIC_BRANDS
    except OSError as error:
        raise InputError("files.cannot-read", file=shown_name(path), cause=error.strerror) from error


def _check_image(folder: str | os.PathLike[str], name: str) -> None:
    # The name goes into the saved game as the card's id, so it must be text that UTF-8 can hold.
    if re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", name):
        raise InputError("pictures.bad-name", file=shown_name(name))
    if os.path.getsize(os.path.join(folder, name)) == 0:
        raise InputError("pictures.empty-image", file=shown_name(name))


def _read_captions(path: str, images: list[str]) -> dict[str, str]:
    """Captions by image. A row may name its image with or without the suffix, in any case or letter shapes."""
    named: dict[str, list[str]] = {}
    for image in images:
        for label in (image, os.path.splitext(image)[0]):
            named.setdefault(_label_key(label), []).append(image)
    captions: dict[str, str] = {}
    for line, row in read_rows(path, headers=_HEADERS, max_rows=MAX_CARDS, prose=False, second_holds=r"[^\W\d]"):
        label, caption = row["file"], plain(row["caption"])
        typed = _NAME_THEN_CAPTION.fullmatch(label)
        if _label_key(label) not in named and not (typed and _label_key(typed["name"]) in named):
            label = without_list_mark(label)
        if not caption and _label_key(label) not in named and (typed := _NAME_THEN_CAPTION.fullmatch(label)):
            label, caption = typed["name"], plain(typed["caption"])
        where = {"file": shown_name(path), "line": line, "image": shown_name(label)}
        matches = named.get(_label_key(label))
        if not matches:
            raise InputError("pictures.unknown-image", **where)
        if len(caption) > MAX_CAPTION:
            raise InputError("pictures.long-caption", **where, limit=MAX_CAPTION)
        for image in [label] if label in matches else matches:
            if caption and captions.setdefault(image, caption) != caption:
                raise InputError("pictures.two-captions", **where)
    return captions


def _label_key(label: str) -> str:
    return ascii_digits(clean(label)).casefold()


def _caption_in(file_name: str) -> str:
    """The words of a file's name, without its numbering. A name like IMG_0231 has none."""
    stem = re.sub(r"\(\d+\)|\s-\sCopy\b", "", os.path.splitext(file_name)[0])
    caption = plain(re.sub(r"[_+.-]", " ", stem)).strip("0123456789۰۱۲۳۴۵۶۷۸۹ ")
    words = re.sub(r"[^\w\u200c]", " ", clean(caption).casefold()).split()
    return caption[:MAX_CAPTION] if any(map(_says_something, words)) else ""


def _says_something(word: str) -> bool:
    letters = re.sub(r"\d", "", word)
    if letters in _FILLER or len(letters) < 2:
        return False
    # Latin letters mixed with digits, or with no vowel, or only those of a hash, are a machine's name.
    return is_persian(clean(letters)) or bool(
        word.isalpha() and len(word) > 2 and re.search("[aeiouy]", word) and not re.fullmatch("[a-f]{4}", word)
    )
