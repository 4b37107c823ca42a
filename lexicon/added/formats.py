"""Finds the dictionary in what a user names: a StarDict file, a tab file, or a folder or archive with one."""

from collections.abc import Mapping
from itertools import chain
from pathlib import Path, PurePosixPath

from dorehami.inputs.errors import InputError
from dorehami.inputs.files import shown_name
from dorehami.lexicon.added import stardict, tabfile
from dorehami.lexicon.added.archives import Unpacker, starts_with
from dorehami.lexicon.added.source import Source

_NEED_A_CONVERTER = (".mdx", ".mdd", ".bgl", ".dsl", ".dsl.dz", ".lsd", ".ld2", ".slob", ".xdxf")
_DOCUMENTS = (".xlsx", ".xls", ".ods", ".docx", ".doc", ".odt", ".pdf")
_OTHER_ARCHIVES = (b"Rar!", b"7z\xbc\xaf")
_NAMES_SHOWN = 5


def open_source(path: Path, scratch: Path) -> Source:
    """Whatever must be unpacked goes into `scratch`, which has to last until the articles are read."""
    shown = shown_name(path)
    unpacker = Unpacker(scratch, shown)
    if path.is_dir():
        inside = chain(path.glob("*"), path.glob("*/*"))
        return _among({str(file): file for file in inside if _is_wanted(file.name) and file.is_file()}, unpacker, shown)
    if not path.is_file():
        raise InputError("files.missing", file=shown)
    if _ending(path.name, _NEED_A_CONVERTER):
        raise InputError("dictionary.convert-first", file=shown)
    if starts_with(path, _OTHER_ARCHIVES):
        raise InputError("dictionary.unpack-first", file=shown)
    if ending := _ending(path.name, stardict.ENDINGS):
        stem = str(path)[: -len(ending)]
        beside = {str(file): file for file in path.parent.iterdir() if file.is_file()}
        return stardict.read(f"{stem}.ifo", beside, unpacker)
    if _ending(path.name, _DOCUMENTS):
        raise InputError("dictionary.save-as-text", file=shown)
    if (members := unpacker.members(path, _is_wanted)) is not None:
        return _among(members, unpacker, shown)
    return tabfile.read(unpacker.gunzipped(path, shown), _stem(path.name), shown)


def _among(files: Mapping[str, Path], unpacker: Unpacker, shown: str) -> Source:
    described = [name for name in files if _ending(name, (".ifo",))]
    if not described and (foreign := [name for name in files if _ending(name, _NEED_A_CONVERTER)]):
        raise InputError("dictionary.convert-first", file=shown_name(foreign[0]))
    tables = (name for name in files if _ending(name, tabfile.ENDINGS))
    found = described or [name for name in tables if _stem(name).lower() not in ("readme", "license", "licence")]
    if not found:
        raise InputError("dictionary.none-inside", file=shown)
    if len(found) > 1:
        raise InputError("dictionary.several", file=shown, names=list(map(shown_name, sorted(found)[:_NAMES_SHOWN])))
    name = found[0]
    if described:
        return stardict.read(name, files, unpacker)
    return tabfile.read(unpacker.gunzipped(files[name], shown), _stem(name), shown_name(name))


def _is_wanted(name: str) -> bool:
    """macOS puts a hidden `._` file beside each real one."""
    endings = stardict.ENDINGS + tabfile.ENDINGS + _NEED_A_CONVERTER
    return bool(_ending(name, endings)) and not PurePosixPath(name).name.startswith("._")


def _ending(name: str, endings: tuple[str, ...]) -> str | None:
    return next(filter(name.lower().endswith, endings), None)


def _stem(name: str) -> str:
    return Path(name.removesuffix(".gz")).stem
