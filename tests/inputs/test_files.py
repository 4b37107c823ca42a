import codecs
import csv
import io
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dorehami.inputs.files import read_text, stream_text, write_atomically
from dorehami.inputs.rows import read_rows
from dorehami.lexicon import InputError

TEXT = "گربه‌ی چاق، پیر و ژولیده\nbook 12\n"
HEADERS = {"text": ("متن", "کارت"), "kind": ("نوع",)}
reusing_one_file = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "فایل.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def rows(path, **options):
    return [(row["text"], row["kind"]) for _, row in read_rows(path, headers=HEADERS, max_rows=100, **options)]


def refusal(read, *arguments, **options):
    with pytest.raises(InputError) as caught:
        read(*arguments, **options)
    assert str(caught.value)
    return caught.value


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1256"])
def test_every_encoding_and_line_end_gives_the_clean_text(saved, encoding, line_end):
    typed = TEXT.replace("ی", "ي") if encoding == "cp1256" else TEXT
    assert read_text(saved(typed.replace("\n", line_end).encode(encoding))) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "cp1256"])
@pytest.mark.parametrize("padding", range(65_530, 65_538))
def test_nothing_breaks_where_two_blocks_meet(saved, encoding, padding):
    path = saved(("a" * padding + "\r\nکتاب\r\n").encode(encoding))
    assert read_text(path) == "a" * padding + "\nکتاب\n"


def test_a_long_text_arrives_in_chunks(saved):
    sizes = []
    chunks = list(stream_text(saved(TEXT * 20_000), on_read=sizes.append))
    assert "".join(chunks) == TEXT * 20_000
    assert max(map(len, chunks)) <= 65_536
    assert sum(sizes) == len(TEXT.encode()) * 20_000


@pytest.mark.parametrize(
    ("content", "key"),
    [
        (b"PK\x03\x04\x14\x00 [Content_Types].xml", "files.document"),
        (b"%PDF-1.7\n", "files.pdf"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)), "files.binary"),
        (bytes(1000), "files.binary"),
        (b"a" * 100_000 + b"\0", "files.binary"),
        (TEXT.encode()[:3], "files.damaged"),
        (codecs.BOM_UTF16_LE + b"\x00\xd8a\x00", "files.damaged"),
    ],
    ids=["xlsx", "pdf", "png", "zeros", "late NUL", "cut short", "lone surrogate"],
)
def test_what_is_not_text_is_refused_by_its_cause(saved, content, key):
    assert refusal(read_text, saved(content)).key == key


def test_damage_is_reported_with_its_line(saved):
    error = refusal(read_text, saved(TEXT.encode() * 2 + "کتاب".encode("cp1256") + b"\n"))
    assert (error.key, error.details["line"]) == ("files.damaged", 5)


def test_a_missing_file_a_folder_and_a_huge_file_are_named(saved, tmp_path):
    assert refusal(read_text, tmp_path / "none.txt").key == "files.missing"
    assert refusal(read_text, tmp_path).key == "files.folder"
    assert refusal(read_text, saved("ab" * 100), max_bytes=199).key == "files.too-large"
    assert refusal(rows, saved("کتاب خوب\n" * 101)).key == "files.too-many-rows"


@pytest.mark.parametrize(
    "content",
    [
        "نان, پنیر\tالف\nچای\t\n",
        'text,kind\n"نان, پنیر",الف\nچای\n',
        "متن;نوع\nنان, پنیر;الف\n;\n\nچای;\n",
        "کارت‌های ما\nتابستان ۱۴۰۳;;\n\nردیف;نوع;متن\n1;الف;نان, پنیر\n2;;چای\n",
        'sep=,\n"Text", "Kind"\n"نان,\nپنیر", "الف"\n"چای",""\n',
        "\t\t\n\tنان, پنیر\tالف\n\tچای\t\n",
        "```tsv\nنان, پنیر\tالف\nچای\n```\n",
        "# ours\n  نان, پنیر \t الف\nچای",
    ],
)
def test_every_shape_of_a_table_gives_the_same_rows(saved, content):
    assert rows(saved(content)) == [("نان, پنیر", "الف"), ("چای", "")]


@pytest.mark.parametrize(
    "lines",
    [
        ["نان, پنیر", "چای, قند", "آب, یخ", "شیر, عسل"],
        ["نان،پنیر", "چای،قند", "آب،یخ"],
        ["یک,دو,سه", "چای", "آب;یخ"],
        ['"سلام" گفتن به گربه', "#هشتگ", 'یک " تنها', "پایان"],
    ],
)
def test_plain_lines_stay_whole(saved, lines):
    assert rows(saved("\n".join(lines))) == [(line, "") for line in lines]
    assert rows(saved("\n".join(["کارت‌های ما", "متن", *lines]))) == [(line, "") for line in lines]


def test_a_doubtful_table_is_not_guessed_at(saved):
    assert refusal(rows, saved("نان,الف\nچای,ب\nآب,پ\n")).key == "files.unclear-columns"
    assert rows(saved("نان,الف\nچای,ب\nآب,پ\n"), prose=False) == [("نان", "الف"), ("چای", "ب"), ("آب", "پ")]
    assert refusal(rows, saved("text,kind\nنان,پنیر,الف\n")).details["line"] == 2
    assert refusal(rows, saved("text,kind,متن\n")).key == "files.column-twice"


@reusing_one_file
@given(
    st.lists(st.tuples(*[st.text('ابپ ,;"،', min_size=1).map(lambda text: f"ن{text}ن")] * 2), max_size=6),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1256"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_a_spreadsheet_writes_is_read_back(saved, table, separator, encoding, quoting):
    sheet = io.StringIO()
    csv.writer(sheet, delimiter=separator, quoting=quoting).writerows([("text", "kind"), *table])
    assert rows(saved(sheet.getvalue().encode(encoding))) == table


@settings(reusing_one_file, max_examples=300)
@given(st.binary(max_size=60) | st.lists(st.sampled_from([*'ا,;"\t\n\r# ', "text", "نوع", "sep="])).map("".join))
def test_any_file_is_read_or_refused(saved, content):
    try:
        found = rows(saved(content))
    except InputError as error:
        found = [(str(error),)]
    assert all(any(row) and "\n" not in "".join(row) for row in found)


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "پوشه" / "words.txt"
    write_atomically(path, "کتاب\n")
    monkeypatch.setattr(os, "fsync", full_disk)
    assert "No space" in str(refusal(write_atomically, path, "دفتر\n"))
    assert path.read_bytes() == "کتاب\n".encode()
    assert os.listdir(path.parent) == ["words.txt"]
