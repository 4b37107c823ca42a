"""The party never waits for someone who has gone, and a stranger never takes a seat alone."""

from dorehami.web.room import membership
from tests.web.clients import Phone, refusal
from tests.web.evenings import amirza_hand, poison_offers

HOST_ONLY = (403, "web.host-only")


def test_a_player_lets_a_lost_host_back_in_and_keeps_their_own_hand(table):
    sara, ali, _ = poison_offers(table)
    hands = sara.listen().view["hand"], ali.view["hand"]
    borrowed = Phone(table).join("سارا", returning=True)
    assert refusal(ali.send, "admit", member=sara.id, yes=True) == HOST_ONLY
    sara.hang_up()
    ali.until(lambda seen: seen["you"]["may_answer"] == [sara.id]).send("admit", member=sara.id, yes=True)
    borrowed.until(lambda seen: seen["you"]["host"])
    ali.told("سارا با گوشیِ دیگری برگشت؛ علی تأییدش کرد.")
    assert (borrowed.view["hand"], ali.view["hand"]) == hands
    assert sara.listen().seen["you"]["dropped"] == "replaced"


def test_a_request_that_a_connected_host_leaves_unanswered_goes_to_the_players(table, monkeypatch):
    monkeypatch.setattr(membership, "ANSWER_SECONDS", 0.05)
    sara, ali, _ = poison_offers(table)
    [latecomer], borrowed = table.seat("غریبه"), Phone(table).join("سارا", returning=True)
    ali.until(lambda seen: seen["you"]["may_answer"])
    assert refusal(latecomer.send, "admit", member=sara.id, yes=True) == HOST_ONLY
    ali.send("admit", member=sara.id, yes=False)
    assert borrowed.until(lambda seen: seen["you"]["dropped"] == "refused").view["hand"] == []


def test_a_stranger_with_two_tabs_takes_neither_a_seat_nor_the_hosts_role(table):
    sara, ali = amirza_hand(table)
    [stranger] = table.seat("غریبه")
    for phone in (sara, ali):
        phone.hang_up()
    stranger.sees_away("سارا", "علی")
    second_tab = Phone(table).join("علی", returning=True)
    for phone in (stranger, second_tab):
        assert refusal(phone.send, "admit", member=ali.id, yes=True) == HOST_ONLY
        assert refusal(phone.send, "take-over") == HOST_ONLY
    sara.send("leave")
    assert not stranger.listen().seen["you"]["host"]
    assert ali.listen().seen["you"]["host"]


def test_a_player_takes_over_only_while_the_host_is_away(table):
    sara, ali, _ = poison_offers(table)
    assert refusal(ali.send, "take-over") == HOST_ONLY
    sara.hang_up()
    ali.until(lambda seen: seen["you"]["may_take_over"]).send("take-over")
    ali.send("give-seat", match=table.room.match.id, seat=0, member=None)
    assert ali.until(lambda seen: seen["game"]["players"][0]["bot"]).seen["game"]["seat"] == 1


def test_the_computers_window_is_a_host_beside_the_first_phone_and_can_take_a_seat(table):
    window = Phone(table, membership.window_key(table.host_key)).listen()
    sara, _ = amirza_hand(table)
    assert (window.seen["you"]["host"], sara.seen["you"]["host"]) == (True, True)
    assert window.join("سارا", returning=True).view["own"]["secret"] == "کتاب"


def test_the_hosts_role_passes_over_a_phone_that_is_away(table):
    sara, ali, nima = table.seat("سارا", "علی", "نیما")
    ali.hang_up()
    sara.sees_away("علی").send("leave")
    assert nima.told("حالا نیما میزبان است.").seen["you"]["host"]
    assert not ali.listen().seen["you"]["host"]


def test_a_host_link_that_is_closed_leaves_the_role_to_a_phone(table):
    laptop = Phone(table, table.host_key).listen()
    [sara] = table.seat("سارا")
    assert not sara.seen["you"]["host"]
    laptop.hang_up()
    sara.until(lambda seen: seen["you"]["host"])


def test_leaving_and_removal_are_announced(table):
    sara, ali, nima = poison_offers(table)
    ali.send("leave")
    assert nima.told("علی از سرِ میز رفت.").seen["story"][-1][0] == "علی از سرِ میز رفت."
    sara.send("remove", member=nima.id)
    nima.until(lambda seen: seen["you"]["dropped"] == "removed")
