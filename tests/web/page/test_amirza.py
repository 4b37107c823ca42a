"""Amirza's disputes, slips and endings. One side is a page, and the other a bare client."""

from tests.web.evenings import RACKS, amirza_hand, keep_secret, started
from tests.web.page.browser import TELEVISION, expect, say, spell, tap


def test_the_host_is_warned_before_allowing_their_own_secret_and_can_take_a_word_back(table, party):
    sara, _ = amirza_hand(table, "کبتسر")
    page = party.hold(sara)
    tap(page, "scales")
    page.fill("input[name=judged]", "کبتسر")
    tap(page, "submit")
    page.wait_for_selector("dialog [data-do=keep]")
    party.look(page, "judge")
    page.fill("input[name=judged]", "کبتس")
    expect(page.locator("dialog .ruling")).to_have_count(0)
    page.fill("input[name=judged]", "کبتسر")
    for control in ("submit", "keep"):
        tap(page, control)
    expect(page.locator("dialog .refusal")).to_have_text(say("web.keep-reveals"))
    party.look(page, "warning")
    assert sara.post("/house", {})["words"] == []
    for control in ("confirm", "house-list"):
        tap(page, control)
    expect(page.locator(".house-list b")).to_have_text(["کبتسر"])
    party.look(page, "house-list")
    for control in ("drop-word", "confirm"):
        tap(page, control)
    expect(page.locator("dialog .note")).to_have_text(say("web.house-empty"))


def test_the_judge_ends_an_open_dispute_and_a_guest_asks_for_a_rematch(table, party):
    sara, ali = amirza_hand(table, "کبتسر")
    host, guest = party.hold(sara), party.hold(ali)
    party.tv = party.open(f"{table.link}&tv", TELEVISION)
    tap(guest, "challenge")
    # The other side moves while the question is open.
    sara.listen().asked("move").act("hint", card="first-letter")
    guest.wait_for_selector("main[data-prompt=move]")
    tap(guest, "confirm")
    host.wait_for_selector("[data-do=allow]")
    party.look(host, "dispute")
    tap(host, "allow")
    expect(host.locator("dialog .refusal")).to_have_count(0)
    tap(host, "confirm")
    why = "علی به کلمه‌ی سارا اعتراض کرد. داور حالا «کبتسر» را قبول دارد. کلمه‌ی سارا درست بود، پس سارا برد!"
    expect(guest.locator(".why")).to_have_text(why)
    party.look(guest, "over")
    tap(guest, "rematch")
    expect(host.locator(".rematch")).to_have_text(say("web.rematch-by", name="علی"))
    party.look(host, "rematch")


def test_tiles_and_cards_show_what_is_known_and_a_half_built_word_stays(table, party):
    cards = ["count-copies", "first-letter", "give-and-take", "ask-letter"]
    sara, ali = amirza_hand(table, cards="picked", picked=cards)
    sara.asked("move").act("hint", card="count-copies", arg="ا")
    page = party.hold(sara)
    expect(page.locator(".builder .tile.in")).to_have_text(["ا"])
    expect(page.locator(".builder .tile.out")).to_have_text(["ا"])
    spell(page, "خا")
    ali.asked("move").act("hint", card="give-and-take")
    expect(page.locator(".clues").first.locator("li")).to_have_count(2)
    expect(page.locator("input[name=guess]")).to_have_value("خا")
    page.click("[data-card=ask-letter]")
    page.locator("dialog .tile", has_text="ا").click()
    expect(page.locator("dialog .refusal")).to_have_text(say("web-amirza.already-known"))
    party.look(page, "known")
    page.locator("dialog .tile", has_text="گ").click()
    expect(page.locator("dialog .refusal")).to_have_count(0)


def test_the_race_keeps_the_word_and_asks_before_leaving(table, party):
    sara, ali = started(table, "amirza", 2, referee=True, cards="picked", picked=["last-letter", "share-letter"])
    keep_secret(sara, RACKS[0], "کتاب")
    keep_secret(ali, RACKS[1], "آهنگ")
    sara.asked("move").act("hint", card="last-letter")
    ali.asked("move").act("hint", card="share-letter", arg="ا")
    sara.asked("move").act("guess", word="اهنگ")
    ali.asked("move").act("guess", word="کتاب")
    for phone in (sara, ali):
        phone.asked("draw").act("agree", yes=True)
    page = party.hold(sara)
    expect(page.locator(".used")).to_have_text("این‌ها گفته شده: آهنگ، کتاب")
    spell(page, "ماد")
    ali.asked("race").act("claim", word="کبتس")
    tap(page, "no")
    expect(page.locator("input[name=race]")).to_have_value("ماد")
    tap(page, "leave-race")
    party.look(page, "leave-race")
    tap(page, "cancel")
    spell(page, "ر")
    tap(page, "submit")
    expect(page.locator(".why")).to_have_text("سارا زودتر ساخت: «مادر» سارا مسابقه را برد!")


def test_a_hand_of_a_match_ends_with_its_reason_and_its_review(table, party):
    sara, ali = amirza_hand(table, best_of=3)
    page = party.hold(sara)
    party.tv = party.open(f"{table.link}&tv", TELEVISION)
    page.click("[data-card=first-letter]")
    tap(page, "submit")
    ali.asked("move").act("guess", word="کتاب")
    expect(page.locator(".why")).to_have_text("علی کلمه را پیدا کرد: «کتاب» علی با ۴ سکه در برابر ۰ برد!")
    expect(page.locator(".review li").first).to_have_text("سارا ۴ سکه خرج کرد و به کلمه نرسید.")
    expect(party.tv.locator(".secrets .word")).to_have_text(["کتاب", "خانه"])
    party.look(page, "hand-over")
    tap(page, "review")
    expect(page.locator("dialog .story").first).to_contain_text("پیشنهادِ حل‌کننده")
    party.look(page, "review")
    tap(page, "close")
    tap(page, "next")
    page.reload()
    expect(page.locator(".picking")).to_be_visible()


def test_the_host_chooses_who_starts(table, party):
    sara, _ = table.seat("سارا", "علی")
    page = party.hold(sara)
    page.get_by_label(say("web-amirza.who-starts")).get_by_text("علی").click()
    sara.listen().until(lambda seen: seen["lobby"]["choices"]["first"] is not None)
    sara.send("start")
    assert sara.until(lambda seen: seen["game"]).view["turn"] == 1
