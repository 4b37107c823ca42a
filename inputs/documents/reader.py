"""Tells what kind of document a zip file is, and hands it to its reader. Only that reader's library is loaded."""
# ruff: noqa: PLC0415

import io
import warnings
import zipfile

from dorehami.inputs.documents.parts import Part
from dorehami.inputs.errors import InputError

MAX_UNPACKED_MB = 300
MAX_XML_MB = 50  # as a tree it takes ten times that


def read_document(content: bytes, name: str) -> list[Part]:
    try:
        # The libraries warn of features that they drop, and only the text is wanted.
        with zipfile.ZipFile(io.BytesIO(content)) as archive, warnings.catch_warnings(action="ignore"):
            members = archive.infolist()
            _check_size(sum(member.file_size for member in members), MAX_UNPACKED_MB, name)
            _check_size(sum(member.file_size for member in members if ".xml" in member.filename), MAX_XML_MB, name)
            # This unpacks in small steps, so it also stops a member that is larger than it claims.
            if archive.testzip():
                raise InputError("files.damaged-document", file=name)
            parts = _parts(archive, content, name)
    except InputError:
        raise
    except Exception as error:  # the libraries have no common error for a damaged file
        raise InputError("files.damaged-document", file=name) from error
    # A sheet stores a text once, however many cells show it.
    _check_size(sum(len(cell) for part in parts for row in part.paragraphs for cell in row.cells), MAX_XML_MB, name)
    return parts


def _parts(archive: zipfile.ZipFile, content: bytes, name: str) -> list[Part]:
    folders = {member.partition("/")[0] for member in archive.namelist()}
    if "word" in folders:
        from dorehami.inputs.documents.word import read_docx

        return read_docx(content)
    if "xl" in folders:
        from dorehami.inputs.documents.excel import read_xlsx

        return read_xlsx(content)
    if "mimetype" in folders and b"opendocument.text" in archive.read("mimetype"):
        from dorehami.inputs.documents.opendocument import read_odt

        return read_odt(archive)
    raise InputError("files.other-archive", file=name)


def _check_size(size: int, megabytes: int, name: str) -> None:
    if size > megabytes << 20:
        raise InputError("files.unpacks-too-large", file=name, limit=megabytes)
