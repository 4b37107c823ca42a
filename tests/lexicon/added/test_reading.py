import gzip
import io
import shutil
import tarfile
import zipfile

import pytest

from dorehami.lexicon import InputError, Lexicon, index_dictionary
from dorehami.lexicon.added import source
from tests.lexicon.added.files import NEW, OTHER_NEW, entries_for, write_stardict

ENTRIES = [("hello", "سلام"), ("كتاب", "نامه"), ("کتاب", "دفتر"), (NEW, "خار"), ("۱۲", "عدد"), ("در", "")]


@pytest.fixture
def read(tmp_path):
    return lambda path: Lexicon(dictionaries=[index_dictionary(path, tmp_path / "made.index")])


def refusal(path, tmp_path):
    with pytest.raises(InputError) as raised:
        index_dictionary(path, tmp_path / "out" / "made.index")
    assert not (tmp_path / "out").exists()
    return raised.value


@pytest.mark.parametrize("wide", [False, True])
@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize("given", ["ifo", "folder", "zip", "gztar", "bztar"])
def test_stardict_reads_the_same_in_every_packing(tmp_path, wide, packed, given):
    ifo = write_stardict(tmp_path / "in" / "فرهنگ", ENTRIES, synonyms=[(OTHER_NEW, 3)], wide=wide, packed=packed)
    (ifo.parent / "._old.ifo").write_bytes(b"\0\5")
    path = {"ifo": ifo, "folder": ifo.parent}.get(given) or shutil.make_archive(tmp_path / "a", given, tmp_path / "in")
    dictionary = index_dictionary(path, tmp_path / "made.index")
    lexicon = Lexicon(dictionaries=[dictionary])
    assert (dictionary.name, dictionary.entries, dictionary.skipped) == ("کهن", 3, 3)
    assert [entries_for(lexicon, word) for word in ("کتاب", NEW, OTHER_NEW)] == [["نامه", "دفتر"], ["خار"], ["خار"]]


@pytest.mark.parametrize(
    ("types", "data", "text"),
    [
        ("", "tketâb\0".encode() + b"W\0\0\0\3\0h\0" + "h<b>نامه</b>\0".encode(), "ketâb\nنامه"),
        ("tPm", b"a\0\0\0\0\2\0\0b", "a\nb"),
        ("mW", b"a\0\xff\xfe", "a"),
        ("h", "<style>b{}</style><ol><li>يك</li><li>دو&zwnj;تا &lt;۲&gt;</li></ol>سه<BR/>", "1) یک\n2) دو‌تا <۲>\nسه"),
        ("x", "<k>کتاب</k>\n<abr>ا.</abr> نامه<rref>a.wav</rref>", "ا. نامه"),
        ("w", "'''نامه''' و [[دفتر|دفترچه]]", "نامه و دفترچه"),
        ("m", "۱ < ۲ <see>\r\n\x1b[32mسبز\x1b[0m\u202e\x07", "۱ < ۲ <see>\nسبز"),
        ("m", "نامه<br>دفتر", "نامه\nدفتر"),
        ("l", "نامه".encode("cp1256"), "نامه"),
    ],
)
def test_each_type_of_field_becomes_plain_text(tmp_path, read, types, data, text):
    assert entries_for(read(write_stardict(tmp_path, [("کتاب", data)], types=types)), "کتاب") == [text]


@pytest.mark.parametrize(
    "content",
    [
        f"##name\tکهن\n{NEW}|{OTHER_NEW}|zhagh\tخار، بوته\\nگون\nword\tواژه\n".encode(),
        f"واژه\tمعنی\r\n{NEW}|{OTHER_NEW}\t<p>خار، بوته</p>گون\r\n".encode("utf-16"),
        f"{NEW} (۱)|{OTHER_NEW} = خار، بوته\\nگون".encode(),
        f'"{NEW}|{OTHER_NEW}","خار، بوته\nگون"\n'.encode(),
        f'ردیف;معنی;واژه;یادداشت\n۱;"خار، بوته\nگون";{OTHER_NEW};درست\n'.encode(),
        gzip.compress(f"{NEW}|{OTHER_NEW}\tخار، بوته<br>گون\n".encode("cp1256")),
    ],
    ids=["converter", "windows", "equals", "spreadsheet", "columns", "gzip"],
)
def test_tab_files_read_the_same_however_they_were_written(tmp_path, content):
    (tmp_path / "کهن.txt").write_bytes(content)
    dictionary = index_dictionary(tmp_path / "کهن.txt", tmp_path / "made.index")
    assert (dictionary.name, dictionary.entries) == ("کهن", 1)
    assert entries_for(Lexicon(dictionaries=[dictionary]), OTHER_NEW) == ["خار، بوته\nگون"]


def test_a_stray_quote_swallows_no_entry(tmp_path, read):
    (tmp_path / "a.tsv").write_text(f'{NEW}\t"خار\n{OTHER_NEW}\tگون\n', "utf-8")
    assert entries_for(read(tmp_path / "a.tsv"), OTHER_NEW) == ["گون"]


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize("part", ["idx", "dict", "syn"])
def test_a_part_that_is_cut_short_or_missing_is_named(tmp_path, part, packed):
    ifo = write_stardict(tmp_path, ENTRIES, synonyms=[(OTHER_NEW, 3)], packed=packed)
    file = next(tmp_path.glob(f"old.{part}*"))
    file.write_bytes(file.read_bytes()[:-3])
    assert f"old.{part}" in str(damaged := refusal(ifo, tmp_path))
    assert "is damaged" in str(damaged)
    file.unlink()
    assert f"lacks its file «{tmp_path / 'old'}.{part}»" in str(refusal(ifo, tmp_path))


@pytest.mark.parametrize("packing", ["zip", "gztar", "bztar", "xztar"])
@pytest.mark.parametrize("kept", [0.1, 0.6, 0.99])
def test_half_a_download_is_called_damaged(tmp_path, packing, kept):
    write_stardict(tmp_path / "in", ENTRIES)
    with open(path := shutil.make_archive(tmp_path / "a", packing, tmp_path / "in"), "r+b") as file:
        file.truncate(int(len(file.read()) * kept))
    assert refusal(path, tmp_path).key == "dictionary.damaged-archive"


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("moin.mdx", b"\0\0\2", "PyGlossary"),
        ("moin.BGL", b"\x12\x34\0\1", "PyGlossary"),
        ("moin.rar", b"Rar!\x1a\7\0", "Unpack it"),
        ("moin.ifo", b"hello", "is damaged"),
        ("moin.txt", "کتاب\nدفتر\n".encode(), "words import"),
        ("moin.txt", b"", "no entry"),
    ],
)
def test_what_cannot_be_read_says_what_to_do(tmp_path, name, content, said):
    (tmp_path / name).write_bytes(content)
    assert said in str(refusal(tmp_path / name, tmp_path))


def test_a_folder_of_several_dictionaries_names_them(tmp_path):
    for name in ("a", "b"):
        write_stardict(tmp_path / "in" / name, ENTRIES)
    assert len(refusal(tmp_path / "in", tmp_path).details["names"]) == 2


def test_an_archive_is_not_unpacked_by_its_own_paths(tmp_path, read):
    content, outside = f"{NEW}\tخار".encode(), tmp_path / "outside.txt"
    with tarfile.open(tmp_path / "a.tar", "w") as archive:
        (member := tarfile.TarInfo(str(outside))).size = len(content)
        archive.addfile(member, io.BytesIO(content))
    assert entries_for(read(tmp_path / "a.tar"), NEW) == ["خار"]
    assert not outside.exists()


def test_the_unpacked_size_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(source, "MAX_BYTES", 10_000)
    content = f"{NEW}\tخار\n".encode() * 1000
    (tmp_path / "a.tsv.gz").write_bytes(gzip.compress(content))
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.tsv", content)
    assert {refusal(tmp_path / name, tmp_path).key for name in ("a.tsv.gz", "a.zip")} == {"dictionary.too-large"}


def test_an_interrupted_run_leaves_the_old_index(tmp_path):
    index = tmp_path / "out" / "made.index"
    index.parent.mkdir()
    index.write_bytes(b"old")

    def interrupt(share):
        if share > 0.4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        index_dictionary(write_stardict(tmp_path, ENTRIES), index, on_progress=interrupt)
    assert [file.read_bytes() for file in index.parent.iterdir()] == [b"old"]
