"""People come and go, on phones and at the computer."""

from dorehami.web.room.membership import window_key
from tests.web.evenings import NAMES, amirza_hand, poison_offers
from tests.web.page.browser import COMPUTER, HURRY, expect, say, tap


def come_back_as(party, table, name):
    page = party.open(table.link)
    page.fill("input[name=name]", name)
    for control in ("submit", "returning"):
        tap(page, control)
    return page


def test_one_computer_is_enough(table, party):
    page = party.open(f"{table.link}&host={window_key(table.host_key)}", COMPUTER)
    page.click("[data-game=poison]")
    expect(page.locator("[data-game=poison]")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".invitation .lead")).to_have_text(say("web.only-this-computer"))
    assert (page.locator(".qr").count(), "host" in page.url) == (0, False)
    party.look(page, "window")
    page.click("[data-game=amirza]")
    tap(page, "play-here")
    page.fill("input[name=name]", "سارا")
    tap(page, "submit")
    stage, choices = (page.locator(part).bounding_box() for part in (".stage", ".aside"))
    assert (stage["y"], stage["width"] + choices["width"] > 1100) == (choices["y"], True)
    party.look(page, "lobby")
    tap(page, "start")
    expect(page.locator(".builder .tile")).to_have_count(12)
    party.look(page, "secret")


def test_the_code_switches_among_the_addresses(open_table, party):
    table = open_table(addresses=("192.0.2.7", "192.0.2.8"))
    table.seat(*NAMES)
    page = party.open(f"{table.link}&host={table.host_key}", COMPUTER)
    page.get_by_role("button", name="192.0.2.8").click()
    expect(page.locator(".address")).to_have_text(table.link.replace("127.0.0.1", "192.0.2.8"))
    expect(page.locator(".qr")).to_have_attribute("src", f"/qr/1?key={table.key}")
    party.look(page, "addresses")


def test_a_guest_lets_the_lost_host_back_in_from_under_a_sheet(table, party):
    sara, ali, _ = poison_offers(table)
    sara.hang_up()
    guest = party.hold(ali)
    tap(guest, "people")
    refused = come_back_as(party, table, "سارا")
    guest.wait_for_selector("dialog [data-do=turn-away]")
    party.look(guest, "request")
    tap(guest, "turn-away")
    expect(refused.locator(".refusal").first).to_have_text(say("web.dropped-refused"))
    party.look(refused, "refused")
    for control in ("submit", "returning"):
        tap(refused, control)
    tap(guest, "admit")
    expect(refused.locator(".poison-card")).to_be_visible()
    old_phone = party.open(table.link, script=f'localStorage["token:{table.key}"] = "{sara.token}"')
    expect(old_phone.locator(".refusal")).to_have_text(say("web.dropped-replaced"))
    party.look(old_phone, "replaced")


def test_a_guest_takes_over_and_seats_a_bot_for_the_lost_host(table, party):
    sara, ali = table.seat("سارا", "علی")
    sara.send("start")
    sara.hang_up()
    page = party.hold(ali, HURRY)
    page.wait_for_selector("[data-do=take-over]")
    tap(page, "take-over")
    expect(page.locator(".banner p")).to_have_text(say("web.seat-is-away", name="سارا"))
    tap(page, "bot-for-seat")
    expect(page.locator(".purse .tag.good")).to_have_count(1)


def test_the_host_is_offered_a_bot_for_someone_who_leaves(table, party):
    sara, ali, _ = poison_offers(table)
    page = party.hold(sara)
    ali.send("leave")
    expect(page.locator("#toast")).to_have_text("علی از سرِ میز رفت.")
    party.look(page, "left")
    [mina] = table.seat("مینا")
    for control in ("someone-else", "to-phone"):
        tap(page, control)
    expect(page.locator(".scores .name")).to_have_text(["سارا", "مینا", "نیما"])
    mina.asked("offer")


def test_nobody_who_is_away_is_dealt_in_unasked(table, party):
    sara, ali, nima = table.seat(*NAMES[:3])
    nima.hang_up()
    page = party.hold(sara)
    tap(page, "start")
    party.look(page, "absent")
    tap(page, "start-without")
    expect(page.locator(".purse .name")).to_have_text(["سارا", "علی"])
    ali.asked("secret").act("resign")
    ali.hang_up()
    expect(page.locator(".result")).to_be_visible()
    tap(page, "again")
    expect(page.locator("dialog h2")).to_have_text(say("web.absent-question", name="علی"))


def test_a_second_player_on_a_device_keeps_the_seat_when_the_tab_closes(table, party):
    first = party.join(table, "سارا")

    def open_tab(label):
        with first.context.expect_page() as opened:
            first.get_by_role("link", name=label).click()
        return opened.value

    tap(first, "people")
    second = open_tab(say("web.another-player"))
    second.fill("input[name=name]", "علی")
    tap(second, "submit")
    second.wait_for_selector(".bar")
    second.close()
    second = open_tab(say("web.go-on-as", name="علی"))
    expect(second.locator(".member:has(.tag.good) .name")).to_have_text("علی")
    second.close()
    # This link comes back above the next one, and would take its click.
    expect(first.get_by_role("link", name=say("web.go-on-as", name="علی"))).to_be_visible()
    second = open_tab(say("web.another-player"))
    tap(second, "go-on-as")
    expect(second.locator(".member:has(.tag.good) .name")).to_have_text("علی")
    first.reload()
    expect(first.locator(".member:has(.tag.good) .name")).to_have_text("سارا")


def test_back_closes_a_sheet_and_an_error_stays_on_its_own_screen(table, party):
    sara, ali = amirza_hand(table)
    page = party.hold(ali)
    entries = page.evaluate("history.length")
    # The second tap of a double tap lands beside the sheet, and must not close it.
    page.locator("[data-do=book]").dblclick()
    tap(page, "close")
    for close in (page.go_back, lambda: tap(page, "close"), page.go_back):
        tap(page, "book")
        expect(page.locator("dialog")).to_be_visible()
        close()
        expect(page.locator("dialog")).to_be_hidden()
    assert (page.url, page.evaluate("history.length")) == (table.link, entries + 1)
    sara.asked("move").act("hint", card="first-letter")
    page.fill("input[name=guess]", "ژاله")
    tap(page, "submit")
    expect(page.locator("#toast")).not_to_be_empty()
    sara.asked("wait").act("resign")
    page.wait_for_selector(".result")
    assert page.inner_text("#toast") == ""


def test_an_old_browser_is_told_and_the_oldest_supported_one_plays(table, party):
    page = party.open(table.link, script="delete Promise.allSettled")
    expect(page.locator("#page")).to_have_text(say("web.too-old"))
    party.look(page, "too-old")
    lacking = "delete String.prototype.replaceAll; delete Array.prototype.at; delete window.structuredClone;"
    lacking += "for (const name of ['showModal', 'close', 'open']) delete HTMLDialogElement.prototype[name];"
    page = party.hold(amirza_hand(table)[0], lacking)
    tap(page, "peek")
    expect(page.locator("dialog .word")).to_be_in_viewport()
    party.look(page, "no-dialog")
    page.wait_for_selector("body:not(.settling)")
    page.locator("#backdrop").click(position={"x": 9, "y": 9})
    expect(page.locator("dialog")).to_be_hidden()
