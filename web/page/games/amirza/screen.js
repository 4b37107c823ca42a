// Amirza: a secret built from tiles, then a hunt with hint cards and guesses.

import { h } from "../../core/dom.js";
import { state } from "../../core/store.js";
import { say as sayKey, section, shown } from "../../core/words.js";
import { nameOf, note, segments, tag, toggle } from "../../parts/controls.js";
import { dispute, handEnd, lastHand, level, race } from "./ending.js";
import { hintsToPick } from "./hints.js";
import { hunting } from "./hunt.js";
import { layingCards, secrets } from "./secret.js";
import { SIDES, tilesOf } from "./tiles.js";

const say = section("web-amirza");

export function choices({ choices, offer, choose, locked }) {
  const oneOf = (name, values, label = (value) => `${name}-${value}`) =>
    segments(
      say(name),
      values.map((value) => [value, say(label(value))]),
      choices[name],
      (value) => choose({ [name]: value }),
      locked,
    );
  const flag = (name) => toggle(say(name), say(`${name}-means`), choices[name], (on) => choose({ [name]: on }), locked);
  const people = state.room.members.filter((member) => member.playing && !member.bot);
  const starters = [[null, say("first-side")], ...people.map((member) => [member.id, member.name])];
  const first = people.some((member) => member.id === choices.first) ? choices.first : null;
  return [
    oneOf("cards", ["starter", "random", "picked"], (way) =>
      way === "random" && choices.referee ? "cards-real" : `cards-${way}`,
    ),
    choices.cards === "picked" && hintsToPick(offer.cards, choices.picked, (picked) => choose({ picked }), locked),
    oneOf("best_of", [1, 3]),
    people.length > 1 && segments(say("who-starts"), starters, first, (id) => choose({ first: id }), locked),
    oneOf("level", ["easy", "normal", "expert"]),
    flag("allow_names"),
    flag("allow_inflected"),
    flag("referee"),
    offer.own_box ? flag("own_box") : choices.referee && note(say("own-box-how")),
  ];
}

export function screen(table) {
  const { view, seat, outcome } = table;
  if (outcome) return lastHand(table);
  const ending = table.moment(view.results.length);
  const betweenHands = view.results.length > 0 && ["cards", "secrets"].includes(view.phase);
  if (betweenHands && (seat === null || (!view.own.secret && !ending.isRead))) return handEnd(table, ending);
  const draw = { cards: layingCards, secrets, play: hunting, dispute, draw: level, race }[view.phase];
  return [purses(table), h(".stack", { "data-key": view.phase }, draw?.(table))];
}

export function awaited({ phase, turn, hunts }) {
  if (phase === "play") return [turn];
  return phase === "secrets" ? SIDES.filter((side) => !hunts[side].ready) : SIDES;
}

export const whyOver = ({ captions }) => captions.ending.join("\n");

export function isOwnSecret({ own, hunts, seat }, word) {
  const hidden = own && !hunts[1 - seat].word ? [own.secret, own.draft?.word ?? ""] : [];
  return hidden.some((secret) => tilesOf(secret).join("") === tilesOf(word).join(""));
}

function purses({ view, names, face, awayTag }) {
  const purse = (side) =>
    h(
      ".purse",
      { class: view.phase === "play" && view.turn === side && "turn" },
      face(side),
      h(
        "span.words",
        nameOf(names[side]),
        view.best_of > 1 && h("small", sayKey("amirza.hands", { score: view.wins[side] })),
        view.phase === "secrets" && view.hunts[side].ready && tag(say("is-ready"), "good"),
        awayTag(side),
      ),
      h(
        "span.coin",
        { role: "img", "aria-label": sayKey("amirza.score", { score: view.hunts[side].coins }) },
        shown(view.hunts[side].coins),
      ),
    );
  return h(".purses", SIDES.map(purse));
}
