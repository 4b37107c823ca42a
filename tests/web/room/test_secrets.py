"""No byte that a screen is sent, nor whether it is sent one, depends on a secret that it may not know."""

from random import Random

import pytest

from dorehami.table.game import DEALER
from dorehami.table.runner import Table
from dorehami.web.room.match import Match
from dorehami.web.room.room import Room
from dorehami.web.room.screens import Screens
from tests.amirza import test_suite as amirza
from tests.detective import test_suite as detective
from tests.poison import test_suite as poison
from tests.web.clients import Phone, Refused
from tests.web.evenings import RACKS, keep_secret, poison_offers, started


def on_the_wire(table, phones):
    """Every message that each phone got, but for the link and the game's id, which each evening draws afresh."""
    table.seat("پایان")
    for phone in phones:
        phone.until(lambda seen: [one for one in seen["room"]["members"] if one["name"] == "پایان" and not one["away"]])
    drawn = (table.link.encode(), table.room.match.id.encode())
    return [[message.replace(drawn[0], b"").replace(drawn[1], b"") for message in phone.heard] for phone in phones]


def test_a_secret_word_and_the_tries_before_it(open_table):
    def evening(*tries):
        table = open_table()
        shared = Phone(table).listen()
        sara, ali = started(table, "amirza", 2, referee=True)
        keep_secret(sara, RACKS[0], *tries)
        keep_secret(ali, RACKS[1], "خانه")
        sara.asked("move").act("hint", card="first-letter")
        ali.asked("move").act("hint", card="first-letter")
        if len(tries) > 1:
            sara.asked("move").act("guess", word="خگلس")
            sara.post("/judge", {"word": "خانه"})
            with pytest.raises(Refused):
                sara.act("guess", word="ژاله")
        return on_the_wire(table, [sara, ali, shared])

    one, other = evening("کتاب"), evening("کبتسر", "درس", "کمان")
    assert one[0] != other[0]
    assert one[1:] == other[1:]
    assert "حرف اولش «ک» است.".encode() in b"".join(one[1])


def test_a_vote_and_its_doubler(open_table):
    def evening(**vote):
        table = open_table()
        shared = Phone(table).listen()
        sara, ali, nima = poison_offers(table)
        ali.act("play", cards=[0])
        nima.act("play", cards=[0])
        sara.asked("choose").act("choose", cards=[0])
        sara.asked("explain").act("explain")
        ali.asked("vote").act("vote", **vote)
        return on_the_wire(table, [ali, sara, nima, shared])

    one, other = evening(side="A"), evening(side="B", double=True)
    assert one[0] != other[0]
    assert one[1:] == other[1:]


def test_the_witnesss_word_is_kept_from_the_traitor(open_table):
    def evening(*words):
        table = open_table()
        shared = Phone(table).listen()
        witness, *others = started(table, "detective", 4)
        for word in words:
            witness.act("choose", word=word)
            witness.until(lambda seen, word=word: seen["view"]["word"] == word)
        witness.act("play", card=witness.view["hand"][0]["id"])
        roles = {phone.until(lambda seen: seen["view"]["role"]).view["role"]: phone for phone in others}
        return on_the_wire(table, [roles["detective"], roles["traitor"], shared])

    one, other = evening("دریا"), evening("کوه", "سفر دور و دراز")
    assert one[0] != other[0]
    assert one[1:] == other[1:]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("suite", [amirza.TestAmirza, poison.TestPoison, detective.TestDetective])
def test_every_secret_that_a_games_own_suite_changes(suite, seed, laptop, lexicon):
    played = suite().random_game(seed, lexicon)

    def messages(moves, seats):
        room = Room(laptop())
        table = Table(played.kit, played.players, played.options, lexicon)
        room.match, screens = Match(table, None, room.laptop.say, "same"), Screens(room, [])
        for seat in seats:
            member = room.people.add(str(seat))
            member.phone, member.seat = member.name, seat
        opened = [screens.open(member.phone) for member in room.people]
        for move in moves:
            table.restore(*move)
            if DEALER not in table.kit.rules.pending(table.state):
                room.on_change()
                yield [screens.news(screen) for screen in opened]

    twins = list(suite().twins(played, Random(seed)))
    assert twins
    for moves, uninformed in twins:
        assert list(messages(moves, uninformed)) == list(messages(played.moves[: len(moves)], uninformed))
