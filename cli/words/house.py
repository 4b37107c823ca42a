"""`words`: changes and shows the house list that is kept between runs."""

import os
from collections.abc import Callable, Sequence

import filelock

from dorehami.cli.context import Context
from dorehami.inputs.errors import InputError
from dorehami.inputs.files import shown_name
from dorehami.inputs.text import plain
from dorehami.lexicon import HouseList
from dorehami.lexicon.house import persian_word
from dorehami.lexicon.text import Key, sort_key
from dorehami.table import settings

_SECONDS_TO_WAIT = 20


def add_words(context: Context, words: Sequence[str], *, ban: bool = False, meaning: str = "") -> None:
    """Allow the words, or ban them. As in a file, `-word` bans one."""
    banned = [_undashed(word) for word in words if ban or word.startswith("-")]
    allowed = [persian_word(word) for word in words if not (ban or word.startswith("-"))]
    if meaning and (banned or len(allowed) > 1):
        raise InputError("words.meaning-needs-one-word")
    change = HouseList(dict.fromkeys(allowed, meaning), banned)
    _update(context, lambda old: old | change)
    _report(context, allowed=list(change.allowed), banned=sorted(change.banned, key=sort_key))


def remove_words(context: Context, words: Sequence[str]) -> None:
    """Take words off the list, allowed or banned, so that the lexicon judges them again."""
    gone = list(dict.fromkeys(map(_undashed, words)))

    def without(old: HouseList) -> HouseList:
        if absent := [word for word in gone if word not in old.allowed and word not in old.banned]:
            raise InputError("words.not-listed", word=absent[0])
        return old.without(gone)

    _update(context, without)
    _report(context, removed=gone)


def import_words(context: Context, files: Sequence[str]) -> None:
    """Merge house lists or dictionaries into the kept list: all of them, or if one is faulty, none."""
    change = HouseList()
    for file in files:
        if not (listed := HouseList.read(file)):
            raise InputError("words.nothing-to-import", file=shown_name(file))
        change |= listed
    _update(context, lambda old: old | change)
    meanings = sum(map(bool, change.allowed.values()))
    counts = {"allowed": len(change.allowed), "banned": len(change.banned), "meanings": meanings}
    if context.json:
        context.terminal.json(counts)
    else:
        context.terminal.tell("words.imported", "good", **counts)


def list_words(context: Context) -> None:
    """The kept list with this run's on top. A pipe gets it as a file that `words import` reads."""
    house, terminal = context.house_list(), context.terminal
    allowed, banned = sorted(house.allowed, key=sort_key), sorted(house.banned, key=sort_key)
    if context.json:
        for word in allowed + banned:
            terminal.json({"word": word, "banned": word in house.banned, "meaning": house.allowed.get(word) or None})
    elif not terminal.is_screen:
        for line in house.lines():
            terminal.show(line)
    elif not house:
        terminal.tell("words.list-empty")
    else:
        for title, words in (("words.list-allowed", allowed), ("words.list-banned", banned)):
            if words:
                terminal.heading(context.say(title, count=len(words)))
                terminal.table([[word, (house.allowed.get(word, ""), "dim")] for word in words])


def _undashed(word: str) -> Key:
    if word.startswith("-") and word.isascii():
        raise InputError("cli.no-such-flag", flag=plain(word[:40]), command="dorehami words")
    return persian_word(word.removeprefix("-"))


def kept() -> HouseList:
    path = settings.user_path(settings.HOUSE_LIST)
    return HouseList.read(path, _is_kept=True) if os.path.exists(path) else HouseList()


def _update(context: Context, change: Callable[[HouseList], HouseList]) -> None:
    """Read, change and replace the list under a lock, so that two commands at once lose no word."""
    path = settings.user_path(settings.HOUSE_LIST)
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with filelock.FileLock(path + ".lock", timeout=_SECONDS_TO_WAIT):
            change(kept()).write(path)
    except filelock.Timeout as error:
        raise InputError("words.list-busy") from error
    except OSError as error:
        raise InputError("files.cannot-write", file=shown_name(path), cause=error.strerror) from error
    context.reload_lexicon()


def _report(context: Context, **changed: Sequence[str]) -> None:
    if context.json:
        context.terminal.json(changed)
        return
    for kind, words in changed.items():
        if words:
            context.terminal.tell(f"words.now-{kind}", "good", words=words)
