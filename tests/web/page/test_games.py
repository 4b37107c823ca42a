"""Each game, played to its end by tapping on several phones."""

import itertools

from dorehami.lexicon import tiles
from dorehami.web.games.custom_decks import CustomDecks
from tests.web.clients import Phone
from tests.web.page.browser import choose, expect, pick_game, say, spell, switch, tap


def assert_result_shown(table, party):
    report = table.room.match.table.report()
    assert report["over"]
    assert report["winners"]
    for page in party.pages:
        shown = page.locator(".result .winner .name").all_inner_texts()
        assert sorted(name.replace(" + ", "+") for name in shown) == sorted(report["winners"])
    return report


def test_amirza_with_a_team(table, party, lexicon):
    sara, ali, nima = party.seat(table, "سارا", "علی", "نیما")
    party.look(sara, "lobby")
    party.look(ali, "lobby-guest")
    tap(sara, "start")

    secrets = []
    for page in (sara, ali):
        expect(page.locator(".builder .tile")).to_have_count(12)
        rack = "".join(page.locator(".builder .tile").all_inner_texts())
        secrets.append(tiles(lexicon.find(rack, length=4)[0]))
        spell(page, secrets[-1])
        party.look(page, "secret")
        tap(page, "submit")
        page.wait_for_selector("[data-do=keep]")
        party.look(page, "keep")
        tap(page, "keep")
        page.wait_for_selector("[data-do=peek]")
        party.look(page, "kept")

    nima.click("[data-card=first-letter]")
    party.look(nima, "card")
    tap(nima, "submit")
    expect(sara.locator(".clues").first).to_have_text(f"حرف اولش «{secrets[1][0]}» است.")
    ali.click("[data-card=ask-letter]")
    ali.locator("dialog .tile", has_text=secrets[0][1]).click()
    party.look(ali, "letter-card")
    tap(ali, "submit")
    expect(party.tv.locator(".clues").last).to_have_text(f"«{secrets[0][1]}» دارد.")

    nonsense = "".join(sara.locator(".builder .tile").all_inner_texts())[:9]
    sara.click("[data-card=compare-length]")
    spell(sara, nonsense)
    party.look(sara, "word-card")
    tap(sara, "submit")
    ali.wait_for_selector("[data-do=no]")
    party.look(ali, "dispute")
    tap(ali, "no")

    sara.fill("input[name=guess]", nonsense)
    tap(sara, "submit")
    sara.wait_for_selector("[data-do=sure]")
    party.look(sara, "doubt")
    tap(sara, "sure")
    expect(ali.locator(".purse .coin")).to_have_text(["۲", "۶"])
    spell(ali, secrets[0])
    party.look(ali, "move")
    party.look(sara, "waiting")
    tap(ali, "submit")

    party.wait_for_result([sara, ali, nima])
    report = assert_result_shown(table, party)
    assert (report["winners"], report["scores"]) == (["علی"], {"سارا+نیما": 2, "علی": 6})
    tap(sara, "again")
    expect(ali.locator(".builder .tile")).to_have_count(12)


def test_amirza_real_box_and_race(table, party):
    sara, ali = party.seat(table, "سارا", "علی")
    switch(sara, say("web-amirza.referee"))
    choose(sara, say("web-amirza.cards-real"))
    tap(sara, "start")
    for card in ("length", "rhyme"):
        sara.click(f"[data-card={card}]")
    party.look(sara, "cards")
    tap(sara, "lay")
    for page, rack, secret in ((sara, "کتابدرسمنوهی", "کتاب"), (ali, "مادرخانهگلست", "خانه")):
        page.fill("input[name=rack]", rack)
        party.look(page, "rack")
        tap(page, "submit")
        page.fill("input[name=secret]", secret)
        tap(page, "submit")
        tap(page, "keep")
    for page, guess in ((sara, "خانه"), (ali, "کتاب")):
        page.fill("input[name=guess]", guess)
        tap(page, "submit")
    for page in (sara, ali):
        page.wait_for_selector("[data-do=yes]")
        party.look(page, "level")
        tap(page, "yes")
    sara.fill("input[name=race]", "خانه")
    tap(sara, "submit")
    expect(sara.locator("#toast")).to_have_text(say("amirza.race-used", word="خانه"))
    party.look(sara, "race")
    sara.fill("input[name=race]", "مادر")
    tap(sara, "submit")
    party.wait_for_result([sara, ali])
    assert assert_result_shown(table, party)["winners"] == ["سارا"]


def poison_moves(party):
    asked = []

    def move(page, prompt):
        if page.locator("[data-do=next]").count():
            party.look(page, "reveal")
            tap(page, "next")
        if prompt == "vote" and not asked and page.locator("[data-do=ask]").count():
            asked.append(page)
            tap(page, "ask")
            page.fill("input[name=question]", "تا کِی؟")
            party.look(page, "ask")
            tap(page, "submit")
            return
        if prompt in ("lead", "offer", "choose", "credit"):
            page.locator("button.card").first.click()
        elif prompt == "vote":
            page.click("button.is-B" if page is party.pages[-1] else "button.is-A")
            if page is party.pages[1] and page.get_by_role("switch").count():
                page.get_by_role("switch").click()
        party.look(page, prompt)
        tap(page, {"fresh": "keep-hand", "explain": "submit", "answer": "submit", "vote": "vote"}.get(prompt, "play"))

    return move


def test_poison_with_bots(table, party):
    phones = party.seat(table, "سارا", "علی", "نیما")
    pick_game(phones[0], "poison", bots=3)
    choose(phones[0], "سارا")
    switch(phones[0], say("poison.rule-super-judge"))
    party.look(phones[0], "lobby")
    tap(phones[0], "start")
    party.play(phones, poison_moves(party))
    report = assert_result_shown(table, party)
    assert max(report["scores"].values()) >= 15
    assert report["rounds"][0]["judge"] == "سارا"
    assert {name: report["rounds"][0]["votes"][name] for name in ("علی", "نیما")} == {"علی": "A", "نیما": "B"}


def detective_moves(party):
    words = itertools.cycle(["شب", "دریا", "سفر"])

    def move(page, prompt):
        if prompt == "word":
            page.fill("input[name=word]", next(words))
        if prompt in ("card", "notebook") and page.locator(".notebook[aria-expanded=false]").count():
            page.click(".notebook")
            prompt = "blank-notebook" if say("detective.blank-notebook") in page.inner_text(".notebook") else prompt
            party.look(page, f"{prompt}-open")
        else:
            party.look(page, prompt)
        if prompt in ("card", "blank-notebook") and page.locator(".hand").count():
            page.locator(".hand .thumbnail").first.click()
            party.look(page, "enlarged")
            tap(page, "play")
        elif prompt == "vote":
            tap(page, "accuse")
            party.look(page, "confirm")
            tap(page, "confirm")
        else:
            tap(page, {"word": "submit", "related": "keep", "agree": "yes"}.get(prompt, "go-on"))

    return move


def test_detective_with_bots(table, party):
    phones = party.seat(table, "سارا", "علی", "نیما")
    pick_game(phones[0], "detective", bots=3)
    party.look(phones[0], "lobby")
    tap(phones[0], "start")
    party.play(phones, detective_moves(party))
    report = assert_result_shown(table, party)
    assert [(played["witness"], played["word"]) for played in report["rounds"][:3]] == [
        ("سارا", "شب"),
        ("علی", "دریا"),
        ("نیما", "سفر"),
    ]
    for picture in range(12):
        expect(party.tv.locator("img.picture").nth(picture)).not_to_have_js_property("naturalWidth", 0)


def test_mishaps_at_a_party(open_table, party):
    table = open_table(language="en")
    markup = "<img src=x onerror=f()>"
    sara, ali, nima = party.seat(table, "Sara", markup, "Nima")
    pick_game(sara, "poison")
    choose(sara, "Nima")
    tap(sara, "start")
    expect(party.tv.locator(".scores .name")).to_have_text(["Sara", markup, "Nima"])

    expect(nima.locator("button.card")).to_have_count(6)
    hand = nima.locator("button.card").all_inner_texts()
    nima.reload()
    expect(nima.locator("button.card")).to_have_text(hand)

    # The server stops and the saved game is hosted again. Nobody touches a phone.
    table.stop()
    expect(nima.locator(".banner")).to_be_visible()
    party.look(nima, "lost")
    table = open_table(table.room.match.save, language="en")
    expect(nima.locator(".banner")).to_have_count(0)
    expect(nima.locator("button.card")).to_have_text(hand)

    borrowed = party.open(table.link)
    borrowed.fill("input[name=name]", "Nima")
    tap(borrowed, "submit")
    tap(borrowed, "returning")
    sara.wait_for_selector("[data-do=admit]")
    party.look(sara, "admit")
    tap(sara, "admit")
    expect(borrowed.locator("button.card")).to_have_text(hand)
    expect(nima.locator("input[name=name]")).to_be_visible()

    borrowed.goto("about:blank")
    tap(sara, "people")
    expect(sara.locator(".seats .tag.bad")).to_have_count(1)
    party.look(sara, "people")
    sara.locator("[data-do=hand-over]").last.click()
    party.look(sara, "hand-over")
    tap(sara, "to-bot")
    expect(ali.locator("main")).to_have_attribute("data-prompt", "offer")

    tap(ali, "scales")
    ali.fill("input[name=judged]", "کتابب")
    tap(ali, "submit")
    ali.locator(".ruling.refused").get_by_role("button", name="کتاب", exact=True).click()
    expect(ali.locator(".ruling.playable .word")).to_have_text("کتاب")
    party.look(ali, "judge")


def test_own_pictures_then_real_cards(open_table, party, tmp_path):
    for number in range(32):
        drawing = f'<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><circle r="{number + 30}"/></svg>'
        (tmp_path / f"عکس #{number}.svg").write_text(drawing, "utf-8")
    table = open_table(decks=CustomDecks().with_pictures(tmp_path))
    [sara] = party.seat(table, "سارا")
    ali, nima, mina = others = table.seat("علی", "نیما", "مینا")
    laptop = Phone(table, table.host_key)
    pick_game(sara, "detective")
    sara.fill("input[name=theme]", "طبیعت")
    switch(sara, say("detective.way-silent"))
    tap(sara, "start")
    expect(party.tv.locator(".facts")).to_contain_text("موضوع: طبیعت")
    for picture in range(6):
        expect(sara.locator(".hand img").nth(picture)).to_have_js_property("naturalWidth", 90)
    sara.locator(".hand .thumbnail").first.click()
    party.look(sara, "enlarged")
    tap(sara, "close")

    for control in ("people", "stop", "confirm"):
        tap(sara, control)
    choose(sara, say("web-detective.deck-real"))
    laptop.send("arrange", members=[2, 1, 3, 4])
    tap(sara, "start")
    ali.until(lambda seen: seen["view"].get("own_cards")).act("choose", word="کوه")
    for phone in (nima, mina):
        phone.asked("notebook").act("ready")
    move = detective_moves(party)
    sara.wait_for_selector("[data-prompt=notebook]")
    move(sara, "notebook")
    ali.asked("laps").act("ready")
    sara.wait_for_selector("[data-prompt=vote]")
    move(sara, "vote")
    for phone in (nima, mina):
        phone.asked("vote").act("vote", suspect=1)
    tap(sara, "propose")
    sara.fill("input[name=proposal]", "خوراکی")
    tap(sara, "submit")
    expect(party.tv.locator("h1")).to_have_text("موضوع «خوراکی» باشد؟")
    party.look(sara, "agree")
    for phone in others:
        phone.asked("agree").act("agree", yes=True)
    expect(sara.locator(".facts")).to_contain_text("موضوع: خوراکی")

    laptop.send("to-lobby", match=table.room.match.id)
    choices = {"deck": "real", "open_vote": True, "rules": ["fresh-start"], "first_judge": 1}
    laptop.send("choose-game", game="poison", choices=choices)
    tap(sara, "start")
    for phone in others:
        phone.asked("fresh").act("fresh", take=False)
    move = poison_moves(party)
    for prompt in ("fresh", "credit"):
        sara.wait_for_selector(f"[data-prompt={prompt}]")
        move(sara, prompt)
    expect(party.tv.locator(".scores .member > b")).to_have_text(["۱", "۰", "۰", "۰"])
    party.look(sara, "show-of-hands")
