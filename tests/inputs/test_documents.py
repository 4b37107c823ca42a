import subprocess
import sys
import zipfile

import docx
import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from dorehami.detective.deck.cards import from_folder
from dorehami.lexicon import HouseList, InputError
from dorehami.poison.deck import Card, read_deck
from tests.inputs.documents import excel_file, open_document, word_file


@pytest.fixture
def found(dorehami):
    return lambda path: [(fault["line"], fault["input"]) for fault in dorehami("check", "--file", path, "--json").json]


def test_word_runs_tables_tracked_changes_and_footnotes(tmp_path, found):
    path = word_file(tmp_path / "متن.docx", ["به مد", "رسه رفت"], ["به مدر", "صه"], table=[["کتاب", "کتتاب"]])
    document = docx.Document(path)
    moved = "<w:moveFrom><w:r><w:t>دففتر</w:t></w:r></w:moveFrom>"
    added = "<w:ins><w:r><w:t>می</w:t><w:softHyphen/><w:t>روم</w:t></w:r></w:ins>"
    document.element.body.append(parse_xml(f"<w:p {nsdecls('w')}>{moved}{added}</w:p>"))
    note = "<w:footnote><w:p/></w:footnote><w:footnote><w:p><w:r><w:t>اقتثاد</w:t></w:r></w:p></w:footnote>"
    notes = f"<w:footnotes {nsdecls('w')}>{note}</w:footnotes>".encode()
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, notes)
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    document.save(path)
    assert found(path) == [(2, "مدرصه"), (3, "کتتاب"), (4, "می¬روم"), (5, "اقتثاد")]


def test_open_document_spans_tables_and_notes(tmp_path, found):
    note = "<text:note><text:note-body><text:p>اقتثاد</text:p></text:note-body></text:note>"
    cells = "".join(f"<table:table-cell><text:p>{word}</text:p></table:table-cell>" for word in ("کتاب", "کتتاب"))
    body = f"<text:h>به<text:s/>مد<text:span>رسه</text:span></text:h><text:p>مدر{note}صه</text:p>"
    body += f"<table:table><table:table-row>{cells}</table:table-row></table:table>"
    assert found(open_document(tmp_path / "a.odt", body)) == [(2, "مدرصه"), (3, "کتتاب"), (4, "اقتثاد")]


def test_a_sheet_counts_its_own_rows(tmp_path, dorehami):
    path = excel_file(tmp_path / "a.xlsx", one=[[1, "کتاب\nخوب"], [], [None, "مدرصه"]], two=[["کتتاب"]])
    faults = dorehami("check", "--file", path, "--json").json
    assert [(fault["sheet"], fault["line"], fault["input"]) for fault in faults] == [
        ("one", 3, "مدرصه"),
        ("two", 1, "کتتاب"),
    ]
    assert dorehami("check", "--file", "-", "--list", stdin=path.read_bytes()).out == "مدرصه\nکتتاب\n"


def test_lists_decks_and_captions_come_from_documents(tmp_path):
    rows = [["کلمه", "معنی"], ["فسقلک", 'ریز, "کوچک"'], ["=-کتاب", ""]]
    house = HouseList({"فسقلک": 'ریز, "کوچک"'}, ["کتاب"])
    assert HouseList.read(excel_file(tmp_path / "a.xlsx", hidden=["old"], words=rows, old=[["سیب"]])) == house
    assert HouseList.read(word_file(tmp_path / "a.docx", "فهرست ما", table=rows)) == house
    cards = ["چای,سرد", "نان,بیات", "آب,گرم"]
    assert read_deck(excel_file(tmp_path / "b.xlsx", cards=[[text] for text in cards])) == tuple(map(Card, cards))
    deck = word_file(tmp_path / "b.docx", "1.\tچای سرد", ["نان ب", "یات"], heading="بازی امشب")
    assert read_deck(deck) == (Card("چای سرد"), Card("نان بیات"))
    (tmp_path / "7.png").write_bytes(b"picture")
    excel_file(tmp_path / "captions.xlsx", captions=[[7, "گل سرخ"]])
    assert [card.caption for card in from_folder(tmp_path)] == ["گل سرخ"]


def test_a_sheet_of_notes_does_not_become_cards(tmp_path):
    cards, other = [["متن"], ["چای سرد"]], [["یادت نرود"]]
    assert read_deck(excel_file(tmp_path / "a.xlsx", Notes=other, cards=cards)) == (Card("چای سرد"),)
    with pytest.raises(InputError, match="«Sheet2» has no header"):
        read_deck(excel_file(tmp_path / "a.xlsx", cards=cards, Sheet2=other))


def test_what_cannot_be_read_is_refused_with_the_cause(tmp_path, dorehami):
    (tmp_path / "cut.docx").write_bytes(word_file(tmp_path / "whole.docx", "کتاب").read_bytes()[:2000])
    (tmp_path / "a.pdf").write_bytes(b"%PDF-1.7\n")
    open_document(tmp_path / "huge.odt", " " * (51 << 20))
    open_document(tmp_path / "broken.odt", "<text:p>")
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("a.txt", "کتاب")
    causes = {"cut.docx": "damaged", "broken.odt": "damaged", "a.pdf": "reversed", "huge.odt": "50 MB", "a.zip": "zip"}
    for name, cause in causes.items():
        result = dorehami("check", "--file", tmp_path / name, "--lang", "en")
        assert (result.code, result.out, cause in result.err) == (2, "", True), name


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [(["کتاب"], {"csv", "dorehami.inputs.files"}), (["--file", "-", "--list"], {"csv", "docx", "openpyxl", "lxml"})],
)
def test_readers_load_only_when_they_are_needed(arguments, unwanted):
    script = "import sys; from dorehami.cli.main import main; main(sys.argv[1:]); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script, "check", *arguments], input=b"", capture_output=True, check=True
    )
    assert unwanted & set(done.stdout.decode().split()) == set()
