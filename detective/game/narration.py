"""Events in words, for the terminal and the phone."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import count
from typing import Any

from dorehami.detective.game.actions import Reason
from dorehami.table.game import Event, Line
from dorehami.table.wording import Wording

Facts = Mapping[str, Any]


def narrate(event: Event, names: Sequence[str], say: Wording) -> list[Line]:
    facts = {key: names[value] if key in _SEATS else value for key, value in event.facts.items()}
    match event.kind:
        case "round":
            theme = [Line(say("detective.theme-is", **facts), "accent")] if facts["theme"] else []
            return [Line(say("detective.round", **facts), "title"), *theme]
        case "notebooks":
            return [Line(say("detective.notebooks"), "dim")]
        case "played":
            label = f"{facts['emoji']} {facts['caption']}".strip()
            return [Line(say("detective.played" if label else "detective.played-picture", label=label, **facts))]
        case "announced" | "voting":
            return [Line(say(f"detective.{event.kind}", **facts), "title")]
        case "explained":
            return _explanation(facts, say)
        case "scored":
            return _reveal(facts, names, say)
        case "proposed" | "theme":
            return [Line(say(f"detective.{event.kind}{'' if facts['theme'] else '-none'}", **facts), "accent")]
        case "over":
            winners = [names[seat] for seat in facts["winners"]]
            won = {"score": max(facts["scores"]), "tokens": facts["tokens"][facts["winners"][0]]}
            return [Line(say(f"detective.won-{facts['reason']}", names=winners, **won), "title")]
    return [Line(say(f"detective.{event.kind}", **facts))]


_SEATS = ("seat", "witness", "traitor", "suspect")


@cache
def phrasings(kind: str) -> int:
    """How many sentences there are for this kind of reason. Both languages have as many."""
    return next(number for number in count() if not Wording().has(f"detective.why-{kind}-{number + 1}"))


def _explanation(facts: Facts, say: Wording) -> list[Line]:
    sentences = [f"{reason['emoji']} {_sentence(reason, facts['word'], say)}".strip() for reason in facts["reasons"]]
    sentences += filter(None, [facts.get("said")])
    return [Line(say("detective.explains", **facts), "accent"), *map(Line, sentences)] if sentences else []


def _sentence(reason: Facts, word: str, say: Wording) -> str:
    kind = Reason(reason["thing"], reason["strength"], link=reason["link"]).kind
    key = f"detective.why-{kind}-{reason['phrasing'] % phrasings(kind) + 1}"
    return say(key, word=word, thing=reason["thing"], link=reason["link"], caption=reason["caption"])


def _reveal(facts: Facts, names: Sequence[str], say: Wording) -> list[Line]:
    fate = "caught" if facts["caught"] else "escaped-one" if facts["votes"] else "escaped"
    paid = [(name, points) for name, points in zip(names, facts["points"], strict=True) if points]
    roles = {facts["witness"]: "witness", facts["traitor"]: "traitor"}
    return [
        Line(say("detective.revealed", **facts), "title"),
        Line(say(f"detective.{fate}", **facts), "good" if facts["caught"] else "bad"),
        *(Line(say(f"detective.paid-{roles.get(name, 'detective')}", name=name, points=won)) for name, won in paid),
    ]
