import re
from itertools import combinations

import pytest
from rapidfuzz import fuzz

from dorehami.inputs.errors import InputError
from dorehami.poison.deck import Card, builtin_deck, joined, read_deck


def deck_of(tmp_path, content):
    path = tmp_path / "کارت‌ها.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_deck(path)


def test_our_cards_are_many_short_and_labelled():
    assert len(builtin_deck()) >= 350
    for card in builtin_deck():
        assert len(card.text) <= 90
        assert card.themes
        assert 3 <= card.dread <= 8


def test_our_cards_use_half_spaces_and_persian_letters():
    slips = re.compile(r"(^| )ن?می |\sها\b|[اآدذرزژو]\u200c|[A-Za-z0-9,?يك]")
    assert [card.text for card in builtin_deck() if slips.search(card.text)] == []


def test_no_two_of_our_cards_are_alike():
    pairs = combinations([card.text for card in builtin_deck()], 2)
    assert [pair for pair in pairs if fuzz.ratio(*pair) > 75] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1256"])
def test_a_plain_list_keeps_its_commas(tmp_path, encoding):
    text = "جورابت خیس باشه، همیشه\r\n\r\nچای سرد, نان بیات\r\n"
    content = (text.replace("ی", "ي") if encoding == "cp1256" else text).encode(encoding)
    assert deck_of(tmp_path, content) == (Card("جورابت خیس باشه، همیشه"), Card("چای سرد, نان بیات"))


@pytest.mark.parametrize(
    "content",
    [
        'text,themes,dread\n"چای, سرد",food home,4.5\nجوراب خیس,,\n',
        "ترس;کارت;موضوع\n۴٫۵;چای, سرد;Food، home\n;جوراب خیس;\n",
        "ردیف\tمتن\tموضوع\tترس\n1\tچای, سرد\tfood|home\t4,5\n2\tجوراب خیس\n",
        "چای, سرد\tfood home\t4.5\nجوراب خیس\n",
    ],
)
def test_a_spreadsheet_may_label_its_cards(tmp_path, content):
    assert deck_of(tmp_path, content) == (Card("چای, سرد", ("food", "home"), 4.5), Card("جوراب خیس"))


@pytest.mark.parametrize(
    "content", ["1\tچای سرد\n2\tجوراب خیس\n", "۱. چای سرد\n۲. جوراب خیس\n", "- چای سرد\n- جوراب خیس"]
)
def test_row_numbers_and_bullets_are_not_part_of_a_card(tmp_path, content):
    assert deck_of(tmp_path, content) == (Card("چای سرد"), Card("جوراب خیس"))


def test_a_card_may_start_with_a_number(tmp_path):
    assert deck_of(tmp_path, "۲۰ سال تو صف بمونی\n1.5 کیلو پیاز بخوری") == (
        Card("۲۰ سال تو صف بمونی"),
        Card("1.5 کیلو پیاز بخوری"),
    )


def test_markup_is_text_and_control_codes_are_dropped(tmp_path):
    assert deck_of(tmp_path, "<b>[/x] {name}\x1b[2J") == (Card("<b>[/x] {name}"),)


def test_a_repeated_card_counts_once():
    assert joined([Card("گل‌ها", dread=3)], [Card("گل ها."), Card("گلدان")]) == (Card("گل‌ها", dread=3), Card("گلدان"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\n\n", "no cards in"),
        ("text,dread\nچای,3\nنان,خیلی\n", "line 3, dread must be"),
        ("text,dread\nچای,11\n", "from 0 to 10"),
        ("text,dread\nچای,NaN\n", "not «NaN»"),
        ("text,dread\n,3\n", "line 2 has no text"),
        ("چای\n" + "ن" * 301, "line 2 is longer than 300"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        deck_of(tmp_path, content)
