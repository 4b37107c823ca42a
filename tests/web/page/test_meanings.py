"""Meanings on the phone: in the judge, in a dispute, at a hand's end and beside a bot's hard word."""

import dataclasses

from dorehami.amirza.game.actions import Guess
from dorehami.cli.games.registry import KITS
from dorehami.detective.game.actions import Choose
from dorehami.lexicon import HouseList, Lexicon
from tests.web.clients import Phone
from tests.web.evenings import amirza_hand, started
from tests.web.page.browser import TELEVISION, expect, say, tap


def meaning(lexicon, word):
    return next(sense.meaning for sense in lexicon.lookup(word).senses if sense.pos != "name")


def test_the_judge_numbers_the_senses_and_names_a_source_that_is_not_ours(open_table, party, lexicon):
    table = open_table(lexicon=Lexicon(HouseList({"شیر": "گربه‌ی خانه‌ی ما", "کبتسر": "خوراکِ مادربزرگ"})))
    page = party.hold(table.seat("سارا")[0])
    tap(page, "scales")
    page.fill("input[name=judged]", "شیر")
    tap(page, "submit")
    ours = [sense.meaning for sense in lexicon.lookup("شیر").senses]
    expect(page.locator(".senses li")).to_contain_text(["۱. گربه‌ی خانه‌ی ما — فهرست خانگی شما", *ours])
    expect(page.locator(".senses .source")).to_have_count(1)
    expect(page.locator(".model-note")).to_have_text(say("web.model-written"))
    party.look(page, "judge")
    page.fill("input[name=judged]", "کبتسر")
    tap(page, "submit")
    expect(page.locator(".senses li")).to_have_text(["خوراکِ مادربزرگ — فهرست خانگی شما"])
    expect(page.locator(".model-note")).to_have_count(0)


def test_a_challenged_form_is_explained_by_its_headword_and_then_both_secrets(table, party, lexicon):
    _, ali = amirza_hand(table, "درسها")
    ali.asked("wait").act("challenge")
    page = party.hold(ali)
    party.tv = party.open(f"{table.link}&tv", TELEVISION)
    expect(page.locator(".ruling .senses")).to_contain_text(meaning(lexicon, "درس"))
    party.look(page, "dispute")
    tap(page, "no")
    for screen in (page, party.tv):
        expect(screen.locator(".secrets .senses")).to_contain_text([meaning(lexicon, "درس"), meaning(lexicon, "خانه")])
    page.locator(".secrets").scroll_into_view_if_needed()
    party.look(page, "over")


def with_bot(game, prompt, move):
    def bot(level, view, *rest):
        return move(view) if view.asked == prompt else KITS[game].bot(level, view, *rest)

    return {game: dataclasses.replace(KITS[game], bot=bot)}


def test_only_a_bots_hard_guess_is_explained(open_table, party, lexicon):
    guesses = []
    table = open_table(kits=with_bot("amirza", "move", lambda view: Guess(guesses.pop(0))))
    [sara] = started(table, "amirza", 1)
    secret, *words = lexicon.find(sara.asked("secret").view["own"]["rack"])
    easy, hard = (next(word for word in words if lexicon.is_everyday(word) == wanted) for wanted in (True, False))
    guesses += [easy, hard]
    sara.act("propose", word=secret)
    sara.asked("keep").act("keep")
    for turn in range(2):
        sara.until(
            lambda seen, turn=turn: seen["view"]["asked"] == "move" and len(seen["view"]["hunts"][1]["wrong"]) == turn
        )
        sara.act("hint", card="first-letter")
    page = party.hold(sara)
    expect(page.locator(".hunt .gloss > b")).to_have_text([hard])
    expect(page.locator(".last-move + .gloss")).to_contain_text(meaning(lexicon, hard))
    party.look(page, "guess")


def test_a_bots_hard_word_is_explained_to_the_detectives_alone(open_table, party, lexicon):
    table = open_table(kits=with_bot("detective", "word", lambda view: Choose("سپهر")))
    phones = table.seat("سارا", "علی", "نیما")
    phones[0].send("set-bots", count=1)
    phones[0].send("arrange", members=[4, 1, 2, 3])
    phones[0].send("start")
    roles = {phone.until(lambda seen: seen["view"].get("role")).view["role"]: phone for phone in phones}
    for outsider in (roles["traitor"], Phone(table).listen()):
        assert outsider.seen["game"]["captions"]["meanings"] == {}
    page = party.hold(roles["detective"])
    page.click(".notebook")
    expect(page.locator(".notebook small")).to_have_text(meaning(lexicon, "سپهر"))
    party.look(page, "notebook")
