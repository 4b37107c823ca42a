"""Events, clues and rulings in words, for the terminal and the phone."""

from __future__ import annotations

from collections.abc import Sequence

from dorehami.amirza.game.actions import Judged
from dorehami.amirza.game.state import Result, other
from dorehami.amirza.hints.answers import NONE, Clue
from dorehami.amirza.hints.cards import Card
from dorehami.table.game import Event, Line, Tone
from dorehami.table.wording import Wording

_TONES: dict[str, Tone] = {
    "swapped": "accent",
    "right-guess": "good",
    "wrong-guess": "bad",
    "level": "title",
    "race": "title",
    "race-word": "good",
    "accepted": "good",
    "now-playable": "good",
    "match-over": "title",
}
# Cards that ask the same question are answered in the same words.
_ANSWERED_AS = {"rare-letter": "ask-letter", "share-letter": "count-copies", "dynamic-build": "build-word"}


def narrate(event: Event, names: Sequence[str], say: Wording) -> list[Line]:
    facts = dict(event.facts)
    if (seat := facts.get("seat")) is not None:
        facts |= {"name": names[seat], "other": names[other(seat)]}
    match event.kind:
        case "hand":
            return [Line(say("amirza.told-hand", **facts) if facts["number"] else say("amirza.title"), "title")]
        case "asked":
            key = "amirza.told-asked-about" if facts["arg"] else "amirza.told-asked"
            return [Line(say(key, **facts | {"card": facts["card"].title(say)}))]
        case "answered":
            return [Line(say("amirza.told-answered", answer=clue_text(facts["clue"], say), **facts), "accent")]
        case "shown":
            pairs = zip(names, facts["words"], strict=True)
            return [Line(say("amirza.told-shown", name=name, word=word)) for name, word in pairs]
        case "disputed":
            return [Line(ruling_text(facts["dispute"].judged, say), "bad")]
        case "rejected":
            return [Line(say(f"amirza.told-rejected-{facts['about']}", **facts))]
        case "hand-over":
            return [_result_line(facts["result"], names, say)]
        case "match-score" | "match-over":
            facts |= {"first": names[0], "second": names[1], "one": facts["wins"][0], "two": facts["wins"][1]}
    return [Line(say(f"amirza.told-{event.kind}", **facts), _TONES.get(event.kind, ""))]


def report(result: Result, names: Sequence[str]) -> dict[str, object]:
    """A finished hand, as `replay` and `review` give it in JSON."""
    return {
        "winner": None if result.winner is None else names[result.winner],
        "reason": result.reason,
        "secrets": dict(zip(names, result.secrets, strict=True)),
        "racks": dict(zip(names, result.racks, strict=True)),
        "coins": dict(zip(names, result.coins, strict=True)),
    }


def clue_text(clue: Clue, say: Wording) -> str:
    """A clue as a sentence about the secret."""
    if not clue.answer:
        return say("cards.answer-aloud")
    key = f"cards.answer-{_ANSWERED_AS.get(clue.card, clue.card)}"
    answer: object = clue.answer
    if clue.answer.isascii() and say.has(f"{key}-{clue.answer}"):
        key = f"{key}-{clue.answer}"
    elif clue.answer.isdecimal():
        answer = int(clue.answer)
    elif key == "cards.answer-build-word" and clue.answer != NONE:
        answer = list(clue.answer)
    return say(key, arg=clue.arg, answer=answer)


def ruling_text(judged: Judged, say: Wording) -> str:
    """Why a word is not playable, and what may have been meant."""
    if judged.written:
        return say("amirza.word-spoken", word=judged.word, written=judged.written)
    reason = judged.verdict if judged.verdict in ("inflected", "name", "rare", "banned") else "unknown"
    text = say(f"amirza.word-{reason}", word=judged.word)
    return f"{text} {say('amirza.maybe', words=judged.suggestions)}" if judged.suggestions else text


def price_text(card: Card, say: Wording) -> str:
    return say("cards.price-by-tile" if card.priced_by_tile else "cards.price", coins=card.coins)


def effect_text(card: Card, say: Wording) -> str:
    return say("cards.text-aloud" if card.aloud else f"cards.text-{card.id}")


def _result_line(result: Result, names: Sequence[str], say: Wording) -> Line:
    if result.winner is None:
        return Line(say(f"amirza.ended-{result.reason}"), "title")
    winner, loser = result.winner, other(result.winner)
    facts = {"name": names[winner], "other": names[loser], "coins": result.coins[winner], "behind": result.coins[loser]}
    return Line(say(f"amirza.ended-{result.reason}", **facts), "good")
