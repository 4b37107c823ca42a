"""Events as sentences, and finished rounds as `replay --json` reports them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from dorehami.poison.game.actions import SIDES
from dorehami.poison.game.options import HOUSE_RULES
from dorehami.poison.game.scoring import DOUBLED_VOTE, GOAL
from dorehami.poison.game.state import Remark, Round, State
from dorehami.table.game import Event, Line, Standings
from dorehami.table.wording import Wording

Facts = Mapping[str, Any]
Names = Sequence[str]


def narrate(event: Event, names: Names, say: Wording) -> list[Line]:
    return list(_TELLERS[event.kind](event.facts, names, say))


def standings(state: State, names: Names) -> Standings:
    return Standings(state.scores, tuple(_report(played, names) for played in state.history))


def side_line(side: str, cards: Sequence[str], say: Wording) -> Line:
    return Line(say("poison.side", side=side, cards=f" {say('poison.and-also')} ".join(cards)), "accent")


def _report(played: Round, names: Names) -> dict[str, Any]:
    return {
        "judge": names[played.judge],
        "chosen": [names[seat] for seat in played.chosen],
        "fresh": [names[seat] for seat in sorted(played.fresh)],
        "votes": {names[ballot.seat]: ballot.side for ballot in played.ballots},
        "doubled": [names[ballot.seat] for ballot in played.ballots if ballot.double],
        "points": {name: played.points(seat) for seat, name in enumerate(names)},
    }


def _start(facts: Facts, names: Names, say: Wording) -> Iterator[Line]:
    yield Line(say("poison.welcome", goal=GOAL), "title")
    for rule in HOUSE_RULES:
        if rule in facts["rules"]:
            yield Line(say("poison.rule-in-play", name=say(f"poison.rule-{rule}"), what=say(f"poison.about-{rule}")))
    if facts["by_lot"]:
        yield Line(say("poison.judge-by-lot", name=names[facts["judge"]]), "dim")


def _round(facts: Facts, names: Names, say: Wording) -> Iterator[Line]:
    yield Line(say("poison.round", number=facts["number"], name=names[facts["judge"]]), "title")


def _reshuffled(facts: Facts, names: Names, say: Wording) -> Iterator[Line]:
    yield Line(say("poison.reshuffled"), "dim")


def _fresh(facts: Facts, names: Names, say: Wording) -> Iterator[Line]:
    yield Line(say("poison.took-fresh", name=names[facts["seat"]]), "bad")


def _a(facts: Facts, names: Names, say: Wording) -> Iterator[Line]:
    yield Line(say("poison.a-from-deck" if facts["lucky"] else "poison.a-from-judge", name=names[facts["judge"]]))
    yield side_line("A", facts["cards"], say)


def _offers(facts: Facts, names: Names, say: Wording) -> Iterator[Line]:
    yield Line(say("poison.offers"))
    for number, card in enumerate(facts["cards"], 1):
        yield Line(say("prompt.numbered", number=number, text=card))


def _b(facts: Facts, names: Names, say: Wording) -> Iterator[Line]:
    for owner in dict.fromkeys(facts["owners"]):
        yield Line(say("poison.b-owner", name=names[owner], points=facts["owners"].count(owner)), "good")
    if facts["cards"]:
        yield Line(say("poison.would-you-rather"), "title")
        yield side_line("A", facts["a"], say)
        yield side_line("B", facts["cards"], say)


def remark_line(remark: Remark, names: Names, say: Wording, *, from_judge: bool) -> Line:
    return next((_remark if from_judge else _question)(asdict(remark), names, say))


def _question(facts: Facts, names: Names, say: Wording) -> Iterator[Line]:
    key = "poison.asks-this" if facts["text"] else "poison.asks"
    yield Line(say(key, name=names[facts["seat"]], side=facts["side"], text=facts["text"]), "dim")


def _remark(facts: Facts, names: Names, say: Wording) -> Iterator[Line]:
    words = " ".join(filter(None, [facts["twist"] and say(f"poison.twist-{facts['twist']}"), facts["text"]]))
    key = "poison.says-of" if facts["side"] else "poison.says"
    yield Line(say(key, name=names[facts["seat"]], side=facts["side"], text=words))


def _reveal(facts: Facts, names: Names, say: Wording) -> Iterator[Line]:
    yield Line(say(f"poison.split-{facts['split']}"), "title")
    for side in SIDES:
        voters = [names[ballot["seat"]] for ballot in facts["ballots"] if ballot["side"] == side]
        yield Line(say("poison.voters" if voters else "poison.no-voters", side=side, count=len(voters), names=voters))
    doubled = [ballot["seat"] for ballot in facts["ballots"] if ballot["double"]]
    if doubled:
        yield Line(say("poison.doubled", names=[names[seat] for seat in doubled]))
    yield from _awards(facts, names, say)
    paid = {award["seat"] for award in facts["awards"]}
    for seat in doubled:
        if seat in facts["lost"]:
            yield Line(say("poison.doubler-lost", name=names[seat]), "bad")
        elif seat not in paid:
            yield Line(say("poison.doubler-saved", name=names[seat]))


def _awards(facts: Facts, names: Names, say: Wording) -> Iterator[Line]:
    groups: dict[tuple[int, str], list[str]] = {}
    for award in facts["awards"]:
        groups.setdefault((award["points"], award["reason"]), []).append(names[award["seat"]])
    for (points, reason), winners in groups.items():
        why = say(f"poison.why-{reason}")
        if reason in ("unanimous", "majority") and points == DOUBLED_VOTE:
            why = say("poison.why-doubled", why=why)
        key = "poison.gains" if points > 0 else "poison.loses"
        yield Line(say(key, names=winners, points=abs(points), why=why), "good" if points > 0 else "bad")


def _scores(facts: Facts, names: Names, say: Wording) -> Iterator[Line]:
    ranked = sorted(zip(names, facts["scores"], strict=True), key=lambda row: -row[1])
    yield Line(say("poison.scores", goal=GOAL, scores=[f"{name} {say.value(score)}" for name, score in ranked]))


def _over(facts: Facts, names: Names, say: Wording) -> Iterator[Line]:
    winners = [names[seat] for seat in facts["winners"]]
    yield Line(
        say("poison.winner" if len(winners) == 1 else "poison.winners", names=winners, score=facts["score"]), "good"
    )


_TELLERS: dict[str, Callable[[Facts, Names, Wording], Iterator[Line]]] = {
    "start": _start,
    "round": _round,
    "reshuffled": _reshuffled,
    "fresh": _fresh,
    "a": _a,
    "offers": _offers,
    "b": _b,
    "question": _question,
    "remark": _remark,
    "reveal": _reveal,
    "scores": _scores,
    "over": _over,
}
