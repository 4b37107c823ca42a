"""A game to its end in Firefox and in WebKit, the engine of every browser on an iPhone."""

import pytest

from tests.web.evenings import RACKS, keep_secret
from tests.web.page.other_browsers import firefox, patiently, webkit


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_hand_of_amirza(table, tmp_path, start):
    [ali] = table.seat("علی")
    with start(tmp_path) as page:

        def spell(word):
            for letter in word:
                page.click("main .builder .tile[aria-pressed=false]", letter)
            page.click("main [data-do=submit]")

        page.send("Navigate", url=table.link)
        page.type("input[name=name]", "Sara")
        page.click("[data-do=submit]")
        ali.until(lambda seen: len(seen["room"]["members"]) == 2)
        ali.send("choose-game", game="amirza", choices={"referee": True})
        page.click("[data-do=book]")
        assert patiently(lambda: page.texts("dialog[open] h2")) == ["قانونِ آمیرزا"]
        page.send("Back")
        patiently(lambda: not page.texts("dialog[open]"))
        page.photograph("lobby")

        ali.send("start")
        keep_secret(ali, RACKS[1], "خانه")
        page.type("input[name=rack]", RACKS[0])
        page.click("[data-do=submit]")
        spell("کتاب")
        page.click("[data-do=keep]")
        ali.asked("move").act("hint", card="first-letter")
        page.click("[data-card=ask-letter]")
        page.click("dialog .tile", "ن")
        page.photograph("card")
        page.click("dialog [data-do=submit]")
        ali.asked("move").act("guess", word="درس")
        spell("خانه")

        assert patiently(lambda: page.texts(".result h1")) == ["شما بردید!"]
        assert patiently(lambda: page.texts(".review li"))[0] == "Sara کلمه را با ۲ سکه پیدا کرد."
        page.photograph("over")
    assert table.room.match.table.report()["scores"] == {"علی": 2, "Sara": 6}
