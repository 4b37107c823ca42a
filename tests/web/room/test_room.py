"""The lobby, the host's powers, and what goes wrong at parties."""

import dataclasses
import threading
import time

import pytest

from dorehami.amirza.hints.box import Box
from dorehami.amirza.hints.cards import Card
from dorehami.cli.games.registry import KITS
from dorehami.poison.deck import Card as Poison
from dorehami.poison.deck import builtin_deck
from dorehami.poison.game.actions import Ask
from dorehami.web.games.custom_decks import CustomDecks
from tests.web.clients import Phone, refusal
from tests.web.evenings import NAMES, RACKS, keep_secret, poison_offers, started


def players(phone):
    return [
        (player["name"], player["bot"]) for player in phone.until(lambda seen: seen["game"]).seen["game"]["players"]
    ]


def test_the_first_to_join_is_the_host_and_the_next_inherits_it(table):
    sara, ali = table.seat("سارا", "علی")
    assert (sara.seen["you"]["host"], ali.seen["you"]["host"]) == (True, False)
    sara.send("leave")
    ali.until(lambda seen: seen["you"]["host"])


def test_the_laptops_own_link_is_a_host_without_a_seat(table):
    laptop = Phone(table, table.host_key).listen()
    [sara] = table.seat("سارا")
    assert refusal(sara.send, "start") == (403, "web.host-only")
    laptop.send("start")
    assert laptop.until(lambda seen: seen["game"]).view["own"] is None
    laptop.send("make-host", member=sara.id)
    sara.until(lambda seen: seen["you"]["host"])


@pytest.mark.parametrize(
    "message",
    [
        {"type": "start"},
        {"type": "choose-game", "game": "poison"},
        {"type": "set-bots", "count": 1},
        {"type": "arrange", "members": [2, 1]},
        {"type": "place", "member": 1, "playing": False, "side": 0},
        {"type": "to-lobby", "match": ""},
        {"type": "give-seat", "match": "", "seat": 0, "member": None},
        {"type": "admit", "member": 1, "yes": True},
        {"type": "make-host", "member": 2},
        {"type": "remove", "member": 1},
        {"type": "keep-word", "word": "کبتسر"},
        {"type": "drop-word", "word": "کبتسر"},
        {"type": "take-over"},
        {"type": "play-unsaved"},
    ],
    ids=lambda message: message["type"],
)
def test_only_the_host_may(table, message):
    _, ali = table.seat("سارا", "علی")
    for phone in (ali, Phone(table), Phone(table, "a guess"), Phone(table, table.key)):
        assert refusal(phone.post, "/send", message) == (403, "web.host-only")


def test_names(table):
    [sara] = table.seat(" \x1bكيان\u202e ")
    assert sara.seen["room"]["members"][0]["name"] == "کیان"
    sara.send("set-bots", count=1)
    refused = {"کیان": "web.name-taken", " ": "web.name-needed", "آ+ب": "web.name-has-plus"}
    refused |= {"بی‌بی": "web.name-of-a-bot", "ن" * 31: "table.name-too-long"}
    assert {name: refusal(Phone(table).join, name)[1] for name in refused} == refused


def test_seating_order_bots_and_onlookers(table):
    sara, ali, nima = table.seat(*NAMES[:3])
    sara.send("choose-game", game="detective")
    assert refusal(sara.send, "start") == (422, "table.seat-range")
    assert ali.until(lambda seen: seen["lobby"]["game"] == "detective").seen["lobby"]["obstacle"].endswith("نه ۳ تا.")
    for _ in range(2):
        sara.send("set-bots", count=2)
    nima.send("place", member=nima.id, playing=False, side=0)
    sara.send("arrange", members=[4, 2, 3, 5, 1])
    sara.send("start")
    assert players(nima) == [("بی‌بی", "normal"), ("علی", None), ("خان‌دایی", "normal"), ("سارا", None)]
    assert (nima.seen["game"]["seat"], nima.view["hand"]) == (None, [])
    assert refusal(sara.send, "start") == (409, "table.stale")


def test_a_side_is_a_team_of_phones_or_a_bot(table):
    sara, ali = table.seat("سارا", "علی")
    ali.send("place", member=ali.id, playing=True, side=0)
    sara.send("choose-game", game="amirza", choices={"level": "easy", "best_of": 3})
    sara.send("start")
    assert players(sara) == players(ali) == [("سارا+علی", None), ("بی‌بی", "easy")]
    assert ali.view["own"] == sara.view["own"]
    assert ali.view["best_of"] == 3


def test_the_laptops_box_and_deck_reach_the_game(open_table):
    cards = tuple(Poison(f"بلای {number}") for number in range(20))
    table = open_table(decks=CustomDecks(Box((Card("first-letter", 9, "سرنخ"),)), cards))
    sara, *_ = started(table, "amirza", 3)
    assert [sara.seen["game"]["captions"]["cards"][0][part] for part in ("title", "price")] == ["سرنخ", "۹ سکه"]
    for deck, dealt in (("own", cards), ("both", builtin_deck() + cards), ("built-in", builtin_deck())):
        sara.send("to-lobby", match=table.room.match.id)
        sara.send("choose-game", game="poison", choices={"deck": deck, "rules": ["lucky-draw"]})
        sara.send("start")
        assert (table.room.match.table.options.deck, table.room.match.table.options.rules) == (dealt, {"lucky-draw"})


@pytest.mark.parametrize(
    ("game", "choices"),
    [
        ("detective", {"folder": "."}),
        ("detective", {"cards": [{"id": "pyproject.toml", "caption": "", "emoji": ""}]}),
        ("poison", {"deck": "cards.tsv"}),
        ("amirza", {"box": {"bag": "اا"}}),
        ("amirza", {"racks": list(RACKS)}),
        ("chess", {}),
    ],
)
def test_a_phone_cannot_send_a_path_a_deck_or_a_deal(table, game, choices):
    [sara] = table.seat("سارا")
    assert refusal(sara.send, "choose-game", game=game, choices=choices) == (400, "web.malformed")


@pytest.mark.parametrize(
    ("game", "choices"), [("poison", {"deck": "real"}), ("detective", {"deck": "real"}), ("amirza", {"referee": True})]
)
def test_bots_cannot_hold_real_cards(table, game, choices):
    [sara] = table.seat("سارا")
    sara.send("set-bots", count=3)
    sara.send("choose-game", game=game, choices=choices)
    assert refusal(sara.send, "start") == (422, "table.no-bots-here")


def test_a_double_tap_counts_once(table):
    _, ali, _ = poison_offers(table)
    tap = {"match": ali.seen["game"]["match"], "prompt": ali.seen["game"]["asked"]["id"]}
    ali.send("act", **tap, action={"type": "play", "cards": [0]})
    assert refusal(ali.send, "act", **tap, action={"type": "play", "cards": [0]}) == (409, "table.stale")
    assert len(ali.until(lambda seen: seen["view"]["offered"]).view["hand"]) == 5


def test_a_tap_from_the_last_game_does_not_count_in_the_next(table):
    sara, *_ = started(table, "poison", 3, first_judge=1)
    old = sara.seen["game"]
    sara.send("to-lobby", match=old["match"], again=True)
    assert refusal(sara.send, "to-lobby", match=old["match"], again=True) == (409, "table.stale")
    assert sara.until(lambda seen: seen["game"]["match"] != old["match"]).seen["game"]["asked"] == old["asked"]
    stale = {"match": old["match"], "prompt": old["asked"]["id"], "action": {"type": "play", "cards": [0]}}
    assert refusal(sara.send, "act", **stale) == (409, "table.stale")


def test_a_seat_is_known_by_its_token_alone(table):
    _, ali, _ = poison_offers(table)
    move = {"match": ali.seen["game"]["match"], "prompt": 1, "action": {"type": "play", "cards": [0]}}
    assert refusal(Phone(table).send, "act", **move) == (403, "web.no-seat")
    assert refusal(ali.send, "act", **move, seat=2) == (400, "web.malformed")
    assert refusal(ali.act, "shuffle", order=[0]) == (422, "poison.not-now")


def test_a_phone_that_drops_out_returns_to_its_seat(table):
    sara, ali, nima = poison_offers(table)
    hand = ali.view["hand"]
    ali.hang_up()
    sara.until(lambda seen: seen["room"]["members"][1]["away"])
    nima.act("play", cards=[0])
    assert (ali.listen().view["hand"], ali.view["waiting"]) == (hand, [1])
    assert ali.seen["story"] == sara.until(lambda seen: not seen["room"]["members"][1]["away"]).seen["story"]


def test_a_new_phone_gets_a_seat_only_when_the_host_agrees(table):
    sara, ali, _ = poison_offers(table)
    hand, member = ali.view["hand"], ali.id
    stranger = Phone(table).join("علی", returning=True)
    assert (stranger.seen["you"]["asking"], stranger.view["hand"]) == ("علی", [])
    assert refusal(Phone(table).join, "علی", returning=True) == (422, "web.already-asked")
    sara.send("admit", member=member, yes=False)
    assert stranger.until(lambda seen: not seen["you"]["asking"]).view["hand"] == []

    borrowed = Phone(table).join("علی", returning=True)
    sara.send("admit", member=member, yes=True)
    assert borrowed.asked("offer").view["hand"] == hand
    assert ali.until(lambda seen: seen["you"]["id"] is None).view["hand"] == []


def test_a_seat_goes_to_another_phone_then_a_bot_then_back(table):
    sara, ali, nima = poison_offers(table)
    [mina], match, hand = table.seat("مینا"), sara.seen["game"]["match"], ali.view["hand"]
    assert refusal(sara.send, "give-seat", match=match, seat=1, member=sara.id) == (422, "web.already-seated")
    sara.send("give-seat", match=match, seat=1, member=mina.id)
    assert mina.asked("offer").view["hand"] == hand
    assert (
        ali.until(lambda seen: seen["game"]["seat"] is None).seen["story"][-1][0] == "از حالا مینا جای علی بازی می‌کند."
    )
    sara.send("give-seat", match=match, seat=1, member=None)
    nima.until(lambda seen: seen["view"]["waiting"] == [2])
    sara.send("give-seat", match=match, seat=1, member=ali.id)
    assert len(ali.until(lambda seen: seen["game"]["seat"] == 1).view["hand"]) == 5
    assert mina.until(lambda seen: seen["game"]["seat"] is None).view["hand"] == []


def test_a_latecomer_joins_a_team(table):
    sara, ali = started(table, "amirza", 2)
    [nima] = table.seat("نیما")
    sara.told("نیما آمد و دارد تماشا می‌کند.")
    sara.send("give-seat", match=sara.seen["game"]["match"], seat=1, member=nima.id, beside=True)
    assert nima.asked("secret").view["own"] == ali.listen().view["own"]
    assert players(sara.told("نیما به تیمِ علی اضافه شد.")) == [("سارا", None), ("علی+نیما", None)]


def test_a_latecomer_in_a_bots_seat_plays_under_their_own_name(open_table):
    table = open_table(pace=60)
    [sara], [nima] = started(table, "amirza", 1), table.seat("نیما")
    sara.send("give-seat", match=sara.seen["game"]["match"], seat=1, member=nima.id)
    assert players(sara.told("از حالا نیما جای بی‌بی بازی می‌کند.")) == [("سارا", None), ("نیما", None)]
    table.stop()
    table = open_table(table.room.match.save)
    nima = Phone(table, nima.token).listen()
    nima.asked("secret").act("resign")
    assert "نیما انصراف داد." in nima.until(lambda seen: seen["game"]["outcome"]).seen["game"]["captions"]["ending"]


def test_a_removed_phone_loses_its_seat(table):
    sara, ali, _ = poison_offers(table)
    move = {"match": ali.seen["game"]["match"], "prompt": 1, "action": {"type": "play", "cards": [0]}}
    sara.send("remove", member=ali.id)
    assert ali.until(lambda seen: seen["you"]["id"] is None).view["hand"] == []
    assert refusal(ali.send, "act", **move) == (403, "web.no-seat")


def test_the_table_answers_while_a_bot_thinks(open_table):
    thinking, enough = threading.Event(), threading.Event()

    def slow(*arguments):
        thinking.set()
        assert enough.wait(30)
        return KITS["poison"].bot(*arguments)

    table = open_table(kits={"poison": dataclasses.replace(KITS["poison"], bot=slow)})
    sara, ali = table.seat("سارا", "علی")
    sara.send("set-bots", count=1)
    sara.send("choose-game", game="poison", choices={"first_judge": sara.id})
    sara.send("start")
    sara.asked("lead").act("play", cards=[0])
    assert thinking.wait(30)
    ali.asked("offer").act("play", cards=[0])
    sara.until(lambda seen: seen["view"]["waiting"] == [2])
    enough.set()
    sara.asked("choose")


def test_a_bot_thinks_again_when_the_table_has_moved_on(open_table):
    def inquisitive(level, view, *rest):
        return Ask("A") if view.may_ask and not view.round.remarks else KITS["poison"].bot(level, view, *rest)

    table = open_table(kits={"poison": dataclasses.replace(KITS["poison"], bot=inquisitive)})
    [sara] = table.seat("سارا")
    sara.send("set-bots", count=2)
    sara.send("choose-game", game="poison", choices={"first_judge": sara.id})
    sara.send("start")
    sara.asked("lead").act("play", cards=[0])
    sara.asked("choose").act("choose", cards=[0])
    sara.asked("explain").act("explain")
    # Both bots decided to ask. The second is refused, since a question is open, and must vote instead.
    assert len(sara.until(lambda seen: seen["view"]["history"]).view["history"][0]["ballots"]) == 2


def test_a_racing_bot_takes_the_seconds_of_its_prompt(open_table):
    def dealer(state, *rest):
        action = KITS["amirza"].dealer(state, *rest)
        return dataclasses.replace(action, seconds=(1, 1)) if state.hand.phase == "timing" else action

    table = open_table(kits={"amirza": dataclasses.replace(KITS["amirza"], dealer=dealer)})
    sara, ali = started(table, "amirza", 2, referee=True)
    keep_secret(sara, RACKS[0], "کتاب")
    keep_secret(ali, RACKS[1], "خانه")
    sara.asked("move").act("guess", word="خانه")
    ali.asked("move").act("guess", word="کتاب")
    for phone in (sara, ali):
        phone.asked("draw").act("agree", yes=True)
    handed_over = time.monotonic()
    sara.send("give-seat", match=sara.seen["game"]["match"], seat=1, member=None)
    outcome = sara.until(lambda seen: seen["game"]["outcome"]).seen["game"]["outcome"]
    assert (outcome["winners"], outcome["reason"]) == ([1], "race")
    assert time.monotonic() - handed_over >= 0.98
