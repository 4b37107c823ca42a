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

export function reveal(table, round) {
  const { names, face, seat: own } = table;
  const gained = (seat) =>
    round.awards.filter((award) => award.seat === seat).reduce((sum, award) => sum + award.points, 0);
  const player = (seat, ...tags) =>
    h(
      "li.voter",
      { class: seat === own && "own" },
      face(seat),
      nameOf(names[seat]),
      tags,
      gained(seat) !== 0 && tag(signed(gained(seat)), gained(seat) > 0 ? "good" : "bad"),
    );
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
        h("span.count", say("votes", { count: voters.length })),
      ),
      h("ul.voters", voters.map(voter)),
    );
  };
  const judgeVoted = round.ballots.some((cast) => cast.seat === round.judge);
  return h(
    "section.panel.reveal",
    h(own === null || table.outcome ? "h2" : "h1", { tabindex: -1 }, game(`split-${round.split}`)),
    h(".camps", SIDES.map(camp)),
    !judgeVoted && h("ul.voters", player(round.judge, tag(say("judge")))),
  );
}

export function scores({ view, names, face, awayTag, outcome }) {
  const row = (name, seat) =>
    h(
      "li.member",
      { class: view.waiting.includes(seat) && "awaited" },
      face(seat),
      h(
        "span.words",
        nameOf(name),
        seat === view.round.judge && tag(say("judge"), "gold"),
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
