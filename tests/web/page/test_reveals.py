"""Poison Party's and Detective Club's moments can be read, on a phone and on the television."""

from tests.web.evenings import poison_offers, started
from tests.web.page.browser import HURRY, TELEVISION, expect, say, tap


def play_round(phones, sides="AB"):
    """The first of these is the judge, and card A is on the table. Card B is the first on offer."""
    judge, *pickers = phones
    for phone in pickers:
        phone.asked("offer").act("play", cards=[0])
    judge.asked("choose").act("choose", cards=[0])
    judge.until(lambda seen: seen["view"]["phase"] != "choose")
    if not judge.seen["game"]["outcome"]:
        judge.asked("explain").act("explain")
        for place, phone in enumerate(pickers):
            phone.asked("vote").act("vote", side=sides[place % len(sides)])


def test_a_second_tap_on_next_round_costs_nothing(table, party):
    phones = started(table, "poison", 3, first_judge=1, rules=["fresh-start"])
    for phone in phones:
        phone.asked("fresh").act("fresh", take=False)
    phones[0].asked("lead").act("play", cards=[0])
    play_round(phones)
    page = party.hold(phones[0])
    expect(page.locator(".dock p")).to_have_text(say("web.table-waits"))
    expect(page.locator(".awards li").first).to_have_text("\u2066+۳\u2069سارا: میز را درست نصف کرد")
    party.look(page, "reveal")
    spot = page.locator("[data-do=next]").bounding_box()
    for _ in range(2):
        page.mouse.click(spot["x"] + 20, spot["y"] + 20)
        page.wait_for_timeout(450)
    tap(page, "take-fresh")
    expect(page.locator("dialog .note")).to_have_text(say("web-poison.fresh-costs"))
    assert table.room.match.table.state.scores[0] == 3


def test_with_lucky_draw_the_reveal_waits_and_the_television_shows_one_round(table, party):
    sara, ali, nima = phones = started(table, "poison", 3, first_judge=1, rules=["lucky-draw"])
    play_round(phones)
    for phone in (sara, nima):
        phone.asked("offer").act("play", cards=[0])
    ali.asked("choose")
    page = party.hold(nima)
    tv = party.open(f"{table.link}&tv", TELEVISION, HURRY)
    expect(tv.locator(".round")).to_have_text(["نتیجه‌ی دورِ ۱، با قضاوتِ سارا", "بعدی: دور ۲، قاضی: علی"])
    expect(tv.locator(".round")).to_have_text(["دور ۲، قاضی: علی"])
    expect(page.locator(".reveal")).to_be_visible()


def test_only_the_chosen_side_has_a_gold_tick(table, party):
    sara, ali, nima = poison_offers(table)
    for phone in (ali, nima):
        phone.act("play", cards=[0])
    sara.asked("choose").act("choose", cards=[0])
    sara.asked("explain").act("explain")
    page = party.hold(ali)
    page.click("button.is-B")
    expect(page.locator(".is-B .tick")).to_have_css("background-color", "rgb(240, 180, 60)")
    expect(page.locator(".is-A .tick")).to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_a_win_by_the_point_for_card_b_says_so(table, party, monkeypatch):
    for module in ("flow", "rules"):
        monkeypatch.setattr(f"dorehami.poison.game.{module}.GOAL", 1)
    phones = poison_offers(table)
    play_round(phones)
    winner = table.room.match.table.report()["winners"][0]
    page = party.hold(phones[0])
    expect(page.locator(".why")).to_contain_text(f"قاضی سمِ {winner} را برای کارت B برداشت")
    expect(page.locator(".awards li")).to_contain_text([f"{winner}: صاحب کارت B"])
    party.look(page, "over")


def test_sixteen_scores_each_stand_in_their_players_box_after_few_layouts(table, party):
    phones = table.seat(*(f"مهمانِ {number}" for number in range(16)))
    phones[0].send("choose-game", game="poison", choices={"first_judge": 1})
    phones[0].send("start")
    phones[0].asked("lead").act("play", cards=[0])
    counting = """const { get } = Object.getOwnPropertyDescriptor(Element.prototype, "scrollHeight");
        const counted = { get() { window.layouts++; return get.call(this); } };
        Object.defineProperty(Element.prototype, "scrollHeight", counted);"""
    tv = party.open(f"{table.link}&tv", TELEVISION, counting)
    play_round(phones)
    expect(tv.locator(".reveal")).to_be_visible()
    party.look(tv, "sixteen")
    score, name = (tv.locator(f".scores .member {part}").first.bounding_box() for part in ("> b", ".name"))
    assert 0 <= score["x"] - name["x"] - name["width"] < 12
    assert tv.evaluate("window.layouts = 0; dispatchEvent(new Event('resize')); layouts") <= 2


def test_the_notebook_closes_and_the_cards_can_be_leafed_through(table, party):
    sara, *others = started(table, "detective", 4)
    sara.act("choose", word="دریا")
    page = party.hold(sara, HURRY)
    party.tv = party.open(f"{table.link}&tv", TELEVISION)
    for control in ("choose", "cancel"):
        tap(page, control)
    assert "دریا" not in page.inner_text(".stage")
    page.click(".notebook")
    expect(page.locator(".notebook b")).to_have_text("دریا")
    expect(page.locator(".notebook b")).to_have_text(say("web-detective.open-notebook"))
    for phone in [sara.listen(), *others] * 2:
        phone.asked("card").act("play", card=phone.view["hand"][0]["id"])
        phone.until(lambda seen: seen["view"]["asked"] != "card")
    page.locator(".seat .thumbnail").nth(1).click()
    for control, owner in (("forward", "علی"), ("back", "سارا")):
        tap(page, control)
        expect(page.locator("dialog h2")).to_have_text(f"کارتِ {owner}")
    party.look(page, "enlarged")
    tap(page, "close")
    assert party.tv.locator(".turn .picture").first.bounding_box()["width"] > 300
    for kind in ("explain", "vote"):
        for phone in [sara, *others] if kind == "explain" else others:
            phone.asked(kind).act(kind, **({"suspect": phone.view["suspects"][0]} if kind == "vote" else {}))
    page.wait_for_selector(".unmasked")
    party.look(page, "reveal")
    others[0].asked("ready").act("propose", theme="خوراکی")
    expect(page.locator("h1")).to_have_text("موضوع «خوراکی» باشد؟")
    for screen in (page, party.tv):
        expect(screen.locator(".unmasked")).to_contain_text("دریا")
    party.look(page, "agree")
