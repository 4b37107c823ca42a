"""`dictionary`: adds, lists and removes the dictionaries in the data folder, and exports ours."""

import contextlib
import os
import re
import zlib
from collections.abc import Iterator

from dorehami.cli.context import Context
from dorehami.cli.words.progress import Progress
from dorehami.inputs.errors import InputError
from dorehami.inputs.files import shown_name
from dorehami.inputs.text import plain
from dorehami.lexicon.added.export import export_dictionary
from dorehami.lexicon.added.index import Dictionary
from dorehami.lexicon.added.indexing import MAX_NAME, OnProgress, write_index
from dorehami.table import settings

_STEPS = 1000


def add_dictionary(context: Context, path: str, *, name: str | None = None, decides: bool = False) -> None:
    before = settings.dictionary_paths()
    with _progress(context) as on_progress:
        added = write_index(path, _index_path, name=name, decides=decides, on_progress=on_progress)
    context.reload_lexicon()
    terminal = context.terminal
    if context.json:
        terminal.json(_as_record(added) | {"skipped": added.skipped})
        return
    key = "dictionary.replaced" if _index_path(added.name) in before else "dictionary.added"
    terminal.tell(key, "good", name=added.name, entries=added.entries)
    if added.skipped:
        terminal.tell("dictionary.skipped", count=added.skipped)
    terminal.tell("dictionary.now-decides" if decides else "dictionary.only-shown", "dim")


def list_dictionaries(context: Context) -> None:
    dictionaries, terminal = context.dictionaries(), context.terminal
    if not dictionaries and not context.json:
        terminal.tell("dictionary.none")
    for dictionary in dictionaries:
        if context.json:
            terminal.json(_as_record(dictionary))
        else:
            key = "dictionary.listed-deciding" if dictionary.decides else "dictionary.listed"
            terminal.tell(key, name=dictionary.name, entries=dictionary.entries)


def remove_dictionary(context: Context, name: str) -> None:
    """The index is not opened, so a damaged one can be removed too."""
    name = plain(name)[:MAX_NAME]
    context.reload_lexicon()
    try:
        os.remove(path := _index_path(name))
    except FileNotFoundError as error:
        raise InputError("dictionary.not-added", name=name) from error
    except OSError as error:
        raise InputError("dictionary.cannot-remove", file=shown_name(path), cause=error.strerror) from error
    if context.json:
        context.terminal.json({"removed": name})
    else:
        context.terminal.tell("dictionary.removed", "good", name=name)


def export(context: Context, folder: str) -> None:
    with _progress(context) as on_progress:
        entries = export_dictionary(folder, on_progress=on_progress)
    if context.json:
        context.terminal.json({"folder": os.path.abspath(folder), "entries": entries})
    else:
        context.terminal.tell("dictionary.exported", "good", folder=shown_name(folder), entries=entries)


def _index_path(name: str) -> str:
    """A file name that every system takes. The checksum keeps apart names that differ only in their signs."""
    name = name.lower()
    readable = re.sub(r"\W+", "-", name).strip("-")
    return settings.user_path(settings.DICTIONARIES, f"{readable}-{zlib.crc32(name.encode()):08x}{settings.INDEX}")


def _as_record(dictionary: Dictionary) -> dict[str, object]:
    return {key: getattr(dictionary, key) for key in ("name", "entries", "decides")}


@contextlib.contextmanager
def _progress(context: Context) -> Iterator[OnProgress]:
    bar, shown = Progress(context, _STEPS), 0

    def reach(share: float) -> None:
        nonlocal shown
        if (step := int(share * _STEPS)) > shown:
            bar.advance(step - shown)
            shown = step

    try:
        yield reach
    finally:
        bar.clear()
