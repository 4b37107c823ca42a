"""The cards' pictures, and the files that they are made from."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from dorehami import data, detective
from dorehami.detective.art import refresh
from dorehami.detective.art.picture import svg
from dorehami.detective.deck import files
from dorehami.detective.deck.cards import builtin_deck
from dorehami.lexicon import InputError

SHAPES = {"svg", "g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
FILLS = {"defs", "linearGradient", "radialGradient", "stop", "pattern"}


def test_every_card_is_a_portrait_of_plain_shapes_that_needs_nothing_outside_it():
    for card in builtin_deck():
        picture = svg(card.id)
        root = ElementTree.fromstring(picture)
        assert root.get("viewBox") == "0 0 100 150"
        assert {part.tag.removeprefix("{http://www.w3.org/2000/svg}") for part in root.iter()} <= SHAPES | FILLS
        assert not [name for part in root.iter() for name in part.attrib if re.search("^on|style|href", name)]
        ids = [part.get("id") for part in root.iter() if part.get("id")]
        assert len(ids) == len(set(ids))
        assert set(re.findall(r"url\(#?([^)]*)\)", picture)) <= set(ids)


def test_a_card_is_drawn_the_same_each_time():
    assert svg("desert-whale") == svg("desert-whale") != svg("yalda-moon")


@pytest.mark.parametrize("card_id", ["", "whale", "../NOTICE"])
def test_only_cards_are_drawn(card_id):
    with pytest.raises(KeyError):
        svg(card_id)


def test_a_scene_has_three_to_five_things_and_all_are_on_the_card():
    for card_id, scene in files.scenes().items():
        assert 3 <= len(scene.things) <= 5, card_id
        assert all(0 < spot.x < 100 and spot.size * 0.7 < spot.y < 155 for spot in scene.placements), card_id


def test_no_card_is_lost_to_a_repeated_id():
    text = Path(data.path("detective", "cards.txt")).read_text(encoding="utf-8")
    assert text.count("\n\n") == len(builtin_deck())


def test_the_art_that_ships_is_the_art_that_is_used():
    used = {name for scene in files.scenes().values() for name in scene.things}
    assert used == set(files.things())
    assert sorted(file.stem for file in Path(data.path("detective")).glob("*/*.svg")) == sorted(used)


def test_refreshed_art_is_cropped_to_its_ink_and_has_no_styles():
    pytest.importorskip("svgelements")
    source = (
        '<svg xmlns="http://www.w3.org/2000/svg" id="emoji" viewBox="0 0 72 72">'
        '<rect x="10" y="20" width="30" height="5" style="fill: #000; stroke-width: 2"/></svg>'
    )
    root = ElementTree.fromstring(refresh.cropped(source))
    assert root.get("viewBox") == "9.5 19.5 31.0 6.0"
    assert root[0].attrib == {"x": "10", "y": "20", "width": "30", "height": "5", "fill": refresh.INK}


def test_an_unknown_card_is_an_input_error_and_still_a_key_error():
    with pytest.raises(InputError, match=r"^No card has the id «nope»\.$") as raised:
        detective.picture("nope")
    assert isinstance(raised.value, KeyError)
