"""The house list: the words that a table has agreed to allow or ban, and their meanings.

Its file has a word a line. `-word` bans one, and a tab may be followed by the meaning. The list that is kept between
runs is such a file too. The file readers are imported late: most runs have no list, and a quick `check` would pay.
"""
# ruff: noqa: PLC0415

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from dorehami.inputs.errors import InputError
from dorehami.inputs.text import ARABIC_SCRIPT, plain
from dorehami.lexicon.text import (
    HALF_SPACE,
    LETTERS,
    MAX_WORD,
    Key,
    from_english_keyboard,
    is_persian,
    read_word,
    sort_key,
)

if TYPE_CHECKING:
    from dorehami.inputs.files import FilePath

MAX_ENTRIES = 200_000
MAX_MEANING = 10_000

_BAN = ("-", "−", "–", "‐")  # word processors turn a hyphen into the others
_ORDINARY = frozenset(LETTERS + HALF_SPACE + " ،؛؟.,:()«»۰۱۲۳۴۵۶۷۸۹")
_HEADERS = {
    "word": ("words", "term", "entry", "headword", "کلمه", "کلمات", "کلمه‌ها", "واژه", "واژه‌ها", "لغت", "لغات"),
    "meaning": ("meanings", "definition", "معنی", "معنا", "معانی", "تعریف"),
}
_LOOSE_HEADERS = {
    "word": ("vocabulary", "terms", "واژگان", "اصطلاح", "اصطلاحات", "مدخل", "سرواژه", "عبارت", "لغت‌ها"),
    "meaning": (
        *("definitions", "description", "explanation", "gloss", "translation", "note", "notes"),
        *("توضیح", "توضیحات", "شرح", "مفهوم", "معادل", "مترادف", "ترجمه", "یادداشت", "معنی کلمه", "معنی‌ها"),
    ),
}


class HouseList:
    """`allowed` maps each word to its meaning, or to nothing. A word given as both allowed and banned is banned."""

    __slots__ = ("allowed", "banned")

    def __init__(self, allowed: Mapping[str, str] | Iterable[str] = (), banned: Iterable[str] = ()) -> None:
        if isinstance(allowed, str) or isinstance(banned, str):
            raise TypeError("a house list takes collections of words, not one string")
        meanings = allowed.items() if hasattr(allowed, "items") else ((word, "") for word in allowed)
        self.banned: frozenset[Key] = frozenset(map(persian_word, banned))
        self.allowed: Mapping[Key, str] = {
            key: _meaning(meaning) for word, meaning in meanings if (key := persian_word(word)) not in self.banned
        }

    @classmethod
    def read(cls, path: FilePath, *, _is_kept: bool = False) -> HouseList:
        """The list in a file. Of two lines about one word the later decides, and two meanings are both kept."""
        from dorehami.inputs.cells import without_list_mark
        from dorehami.inputs.files import shown_name
        from dorehami.inputs.rows import read_rows

        senses: dict[Key, dict[str, None]] = {}
        banned: set[Key] = set()
        rows = read_rows(
            path,
            headers=_HEADERS,
            loose=_LOOSE_HEADERS,
            max_rows=MAX_ENTRIES,
            prose=False,
            second_holds=f"[{ARABIC_SCRIPT}]",
            unchecked="meaning" if _is_kept else "",  # an earlier import may have stored #NAME? as one
        )
        for line, row in rows:
            entry = row["word"].lstrip("'")
            if not entry.startswith(_BAN) and entry[:1] not in LETTERS:
                entry = without_list_mark(entry)
            is_ban = entry.startswith(_BAN)
            if is_ban and entry[1:2].isspace():
                raise InputError("files.ban-or-bullet", file=shown_name(path), line=line)
            try:
                word = persian_word(entry[1:] if is_ban else entry)
            except InputError as error:
                key = "files.not-a-word" if entry else "files.no-word"
                raise InputError(key, file=shown_name(path), line=line, text=plain(entry[:40])) from error
            if len(row["meaning"]) > MAX_MEANING:
                raise InputError("files.meaning-too-long", file=shown_name(path), line=line, limit=MAX_MEANING)
            if is_ban:
                banned.add(word)
                senses.pop(word, None)
            else:
                banned.discard(word)
                senses.setdefault(word, {})[_meaning(row["meaning"])] = None
        return cls._of({word: "؛ ".join(filter(None, said))[:MAX_MEANING] for word, said in senses.items()}, banned)

    def write(self, path: FilePath) -> None:
        """Replace a file with this list, atomically."""
        from dorehami.inputs.files import MAX_BYTES, MEGABYTE, write_atomically

        # The header keeps a first entry such as «کلمه» from being read as one.
        text = "".join(f"{line}\n" for line in ["word\tmeaning", *self.lines()])
        if len(self.allowed) + len(self.banned) > MAX_ENTRIES or len(text.encode()) > MAX_BYTES:
            raise InputError("files.list-full", limit=MAX_ENTRIES, size=MAX_BYTES // MEGABYTE)
        write_atomically(path, text)

    def lines(self) -> list[str]:
        """The list as the lines of its file: the allowed words, then the banned ones, each in dictionary order."""
        from dorehami.inputs.cells import as_cell

        allowed = [f"{word}\t{as_cell(self.allowed[word])}".rstrip("\t") for word in sorted(self.allowed, key=sort_key)]
        return allowed + [as_cell(f"-{word}") for word in sorted(self.banned, key=sort_key)]

    def without(self, words: Iterable[str]) -> HouseList:
        """The list with these words neither allowed nor banned."""
        gone = set(map(read_word, words))
        return self._of({word: said for word, said in self.allowed.items() if word not in gone}, self.banned - gone)

    def __or__(self, other: HouseList) -> HouseList:
        """Both lists. The right-hand one wins, though a word that it gives no meaning keeps the one it had."""
        allowed = {word: meaning for word, meaning in self.allowed.items() if word not in other.banned}
        allowed |= {word: meaning or allowed.get(word, "") for word, meaning in other.allowed.items()}
        return self._of(allowed, self.banned.difference(other.allowed) | other.banned)

    def __bool__(self) -> bool:
        return bool(self.allowed or self.banned)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HouseList) and (self.allowed, self.banned) == (other.allowed, other.banned)

    def __repr__(self) -> str:
        return f"HouseList(allowed={self.allowed!r}, banned={sorted(self.banned)!r})"

    @classmethod
    def _of(cls, allowed: Mapping[Key, str], banned: Iterable[Key]) -> HouseList:
        """A list of words that are already clean."""
        house = cls()
        house.allowed, house.banned = allowed, frozenset(banned)
        return house


def persian_word(text: str) -> Key:
    """Clean a word that must be in Persian letters, or refuse it."""
    if 0 < len(text) <= MAX_WORD and not text.strip(LETTERS):  # most words, and a dictionary has many
        return Key(text)
    if is_persian(word := read_word(text)):
        return word
    if meant := from_english_keyboard(text):
        raise InputError("input.english-keyboard", meant=meant)
    raise InputError("files.not-persian", text=word)


def _meaning(text: str) -> str:
    if len(text) > MAX_MEANING:
        raise InputError("files.long-meaning", limit=MAX_MEANING)
    is_plain = _ORDINARY.issuperset(text) and "  " not in text
    return text.strip() if is_plain else plain(text)
