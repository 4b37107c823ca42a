"""The built-in cards, and a table's own from a folder."""

import os
import unicodedata

import pytest

from dorehami.data.catalogue import template
from dorehami.detective.deck.cards import Card, builtin_deck, from_folder
from dorehami.inputs.text import plain
from dorehami.lexicon import InputError
from dorehami.lexicon.text import clean


def folder_of(path, *images, captions=None, encoding="utf-8"):
    for name in images:
        (path / name).write_bytes(b"picture")
    if captions is not None:
        (path / "captions.txt").write_bytes(captions.encode(encoding))
    return path


def captions_in(folder):
    return {card.id: card.caption for card in from_folder(folder)}


def refusal(folder):
    with pytest.raises(InputError) as caught:
        from_folder(folder)
    assert template("fa", caught.value.key).format_map(caught.value.details)
    return caught.value


def test_there_are_enough_cards_and_no_two_alike():
    cards = builtin_deck()
    assert len(cards) >= 180
    assert len({card.caption for card in cards}) == len({card.id for card in cards}) == len(cards)


def test_captions_are_tidy_persian():
    for card in builtin_deck():
        assert card.caption == plain(card.caption)
        assert not any(character.isascii() and character.isalnum() for character in card.caption)
        assert not {"می", "نمی", "ها", "های"} & set(clean(card.caption).split()), card.id


def test_emoji_are_single_wide_code_points_that_old_terminals_have():
    # Emoji 12 is all that Unicode 12 assigned: the blocks from U+1F900 up were still filling, and these came later.
    later = {0x1F6D6, 0x1F6D7, *range(0x1F6DC, 0x1F6E0), 0x1F6FB, 0x1F6FC, 0x1F7F0, 0x1F90C, 0x1F972, 0x1F977}
    later |= {0x1F978, 0x1F979, 0x1F9A3, 0x1F9A4, *range(0x1F9AB, 0x1F9AE), 0x1F9CB, 0x1F9CC}
    later |= {*range(0x1FA74, 0x1FA78), *range(0x1FA7B, 0x1FA80), *range(0x1FA83, 0x1FA90), *range(0x1FA96, 0x1FB00)}
    skin_tones = range(0x1F3FB, 0x1F400)
    for card in builtin_deck():
        assert 2 <= len(card.emoji) <= 5, card.id
        for emoji in card.emoji:
            assert unicodedata.east_asian_width(emoji) == "W", (card.id, emoji)
            assert ord(emoji) not in later, (card.id, emoji)
            assert ord(emoji) not in skin_tones, (card.id, emoji)


@pytest.mark.parametrize(
    ("name", "caption"),
    [
        ("نهنگ در کویر.jpg", "نهنگ در کویر"),
        ("03_گربه-روی-بام.PNG", "گربه روی بام"),
        ("۱۲ - كيك تولد (2).webp", "کیک تولد"),
        ("ماهی\u200cها\u202e.gif", "ماهی\u200cها"),
        ("red_fox - Copy.jpeg", "red fox"),
        ("IMG_0231.jpg", ""),
        ("DSC00412.JPG", ""),
        ("PXL_20240101_101500123.MP.jpg", ""),
        ("IMG-20240101-WA0007.jpg", ""),
        ("photo_2024-03-20_18-30-11.jpg", ""),
        ("WhatsApp Image 2024-03-20 at 6.30.11 PM.jpeg", ""),
        ("Screenshot (14).png", ""),
        ("3f2a9c1e-beef-4a7d-9c1b-0e5d6f7a8b9c.png", ""),
        ("کارت ۱۲.png", ""),
        ("عکس۳.png", ""),
        ("17.svg", ""),
    ],
)
def test_a_file_name_is_a_caption_only_if_it_says_something(tmp_path, name, caption):
    assert from_folder(folder_of(tmp_path, name)) == (Card(name, caption, ""),)


def test_only_visible_images_are_cards_and_they_come_in_dictionary_order(tmp_path):
    (tmp_path / "old.jpg").mkdir()
    folder_of(tmp_path, "گل.jpg", "پل.jpg", "تاب.jpg", "._گل.jpg", "Thumbs.db", "notes.txt")
    assert list(captions_in(tmp_path)) == ["پل.jpg", "تاب.jpg", "گل.jpg"]


@pytest.mark.parametrize(
    ("captions", "encoding"),
    [
        ("IMG_1.jpg,ماه، تنها\n2.png,گل سرخ\n", "utf-8"),
        ("img_1\tماه، تنها\r\n\r\n۲\tگل سرخ\r\n", "utf-16"),
        ("شرح;فایل\nماه، تنها;IMG_1.JPG\nگل سرخ;2.png\n", "utf-8-sig"),
        ("IMG_1.jpg,ماه، تنها\r\n2.png,گل سرخ\r\n", "cp1256"),
        ("IMG_1.jpg، ماه، تنها\n2.png، گل سرخ\n", "utf-8"),
        ("IMG_1.jpg: ماه، تنها\n2.png = گل سرخ\n", "utf-8"),
        ("IMG_1.jpg ماه، تنها\n2.png - گل سرخ\n", "utf-8"),
    ],
)
def test_a_captions_file_is_read_as_people_save_it(tmp_path, captions, encoding):
    folder_of(tmp_path, "IMG_1.jpg", "2.png", "دریا.png", captions=captions, encoding=encoding)
    assert captions_in(tmp_path) == {"IMG_1.jpg": "ماه، تنها", "2.png": "گل سرخ", "دریا.png": "دریا"}


def test_a_written_caption_beats_the_name_and_loses_its_control_codes(tmp_path):
    folder_of(tmp_path, "دریا.png", captions="دریا.png,<b>موج\x1b بلند\n")
    assert captions_in(tmp_path) == {"دریا.png": "<b>موج بلند"}


@pytest.mark.parametrize(
    ("captions", "key"),
    [
        ("1.png,ماه\n9.png,گل\n", "pictures.unknown-image"),
        ("1.png,ماه\n1,گل\n", "pictures.two-captions"),
        ("\n1.png," + "ماه " * 60, "pictures.long-caption"),
    ],
)
def test_a_bad_caption_is_refused_with_its_line(tmp_path, captions, key):
    error = refusal(folder_of(tmp_path, "1.png", captions=captions))
    assert (error.key, error.details["line"]) == (key, 2)


def test_a_folder_that_cannot_be_a_deck_is_refused_with_the_cause(tmp_path):
    assert refusal(tmp_path / "nowhere").key == "pictures.no-folder"
    assert refusal(tmp_path).key == "pictures.no-images"
    assert refusal(folder_of(tmp_path, "IMG_1.HEIC")).key == "pictures.unshowable"
    assert refusal(tmp_path / "IMG_1.HEIC").key == "pictures.not-a-folder"
    (tmp_path / "IMG_1.HEIC").unlink()
    assert refusal(folder_of(tmp_path, "1.png", "شرح.csv", captions="")).key == "pictures.two-captions-files"
    (tmp_path / "2.png").touch()
    assert "2.png" in str(refusal(tmp_path))


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such name")
def test_a_name_with_a_control_code_is_refused(tmp_path):
    error = refusal(folder_of(tmp_path, "a\x1b[2J.png"))
    assert error.key == "pictures.bad-name"
    assert "\x1b" not in str(error)


def test_ten_thousand_cards_is_the_limit(tmp_path):
    assert len(from_folder(folder_of(tmp_path, *(f"{number}.png" for number in range(10_000))))) == 10_000
    assert refusal(folder_of(tmp_path, "more.png")).key == "pictures.too-many"
