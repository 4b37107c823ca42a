// Poison Party's public side: the two poisons, the reveal of a vote, and the scores.

import { h } from "../../core/dom.js";
import { nameOf, tag } from "../../parts/controls.js";
import { section, shown, signed } from "../../core/words.js";

const say = section("web-poison");
const game = section("poison");

export const SIDES = ["A", "B"];

export function poisonFace({ view, names }, round, side) {
  const cards = side === "A" ? round.a : round.b;
  const owners = [...new Set(round.chosen)].map((seat) => names[seat]);
  return [
    h("span.letter", side),
    h(
      "span.words",
      view.own_cards ? h("b", say("on-your-table", { side })) : cards.map((card) => h("b", { dir: "auto" }, card.text)),
      side === "B" && owners.length > 0 && h("small", say("from", { name: owners })),
    ),
  ];
}

/** A finished round. One that ended the game with the point for card B has no vote. */
export function reveal(table, round) {
  const { names, face, seat: own } = table;
  const player = (seat, ...tags) =>
    h("li.voter", { class: seat === own && "own" }, face(seat), nameOf(names[seat]), tags);
  const voter = ({ seat, double }) =>
    player(
      seat,
      double && (round.lost_doublers.includes(seat) ? tag(say("burnt"), "bad") : tag(say("doubled"), "gold")),
    );
  const camp = (side) => {
    const voters = round.ballots.filter((cast) => cast.side === side);
    return h(
      ".camp",
      h(
        ".poison-card",
        { class: `is-${side}` },
        poisonFace(table, round, side),
        round.split && h("span.count", say("votes", { count: voters.length })),
      ),
      h("ul.voters", voters.map(voter)),
    );
  };
  return h(
    "section.panel.reveal",
    h("p.round", say("result-of", { number: round.number, name: names[round.judge] })),
    round.split && h(table.outcome ? "h2" : "h1", { tabindex: -1 }, game(`split-${round.split}`)),
    h(".camps", SIDES.map(camp)),
    awards(table, round),
  );
}

/** Each point with its reason. Those who got the same for the same reason share a line, and one's own come first. */
function awards({ names, seat: own }, round) {
  const groups = new Map();
  for (const { seat, points, reason } of round.awards) {
    const key = `${points}/${reason}`;
    groups.set(key, { points, reason, seats: [...(groups.get(key)?.seats ?? []), seat] });
  }
  const line = ({ points, reason, seats }) => {
    const why = game(`why-${reason}`);
    const doubled = ["unanimous", "majority"].includes(reason) && points > 1;
    return h(
      "li",
      { class: seats.includes(own) && "own" },
      tag(signed(points), points > 0 ? "good" : "bad"),
      h("span", h("b", shown(seats.map((seat) => names[seat]))), ": ", doubled ? game("why-doubled", { why }) : why),
    );
  };
  const ownFirst = (one, other) => other.seats.includes(own) - one.seats.includes(own);
  return h("ul.awards", [...groups.values()].sort(ownFirst).map(line));
}

/** `nextRound` says that the last round's reveal is on the screen beside these. */
export function scores({ view, names, face, awayTag, outcome }, nextRound) {
  const row = (name, seat) =>
    h(
      "li.member",
      { class: view.waiting.includes(seat) && "awaited" },
      face(seat),
      h(
        "span.words",
        nameOf(name),
        seat === view.round.judge && tag(say(nextRound ? "next-judge" : "judge"), "gold"),
        !view.doublers[seat] &&
          h("s.tag", { role: "img", "aria-label": game("doubler-lost", { name }) }, say("times-two")),
        awayTag(seat),
        h("progress", { max: view.goal, value: Math.max(0, view.scores[seat]), "aria-hidden": true }),
      ),
      h("b", shown(view.scores[seat])),
    );
  return (
    !outcome &&
    h(
      "section.panel.scores",
      { class: names.length > 8 && "crowd" },
      h("h2", say("scores", { goal: view.goal })),
      h("ol.members", names.map(row)),
      view.rules.length > 0 &&
        h(
          ".wrap",
          view.rules.map((id) => tag(game(`rule-${id}`))),
        ),
    )
  );
}
