// Amirza's hint cards: on the table, to pick from, and opened to be played.

import { h } from "../../core/dom.js";
import { form, note, submitButton, teamName, toggled } from "../../parts/controls.js";
import { closeSheet } from "../../core/store.js";
import { say as sayKey, section } from "../../core/words.js";
import { builder, letterPicker, tilesOf } from "./tiles.js";

const say = section("web-amirza");

function hintCard(card, attributes) {
  const face = [h("b", card.title), h("span.price", card.price), h("small", card.effect)];
  return attributes
    ? h(
        "button.hint",
        { type: "button", "data-card": card.id, ...attributes, class: [card.deck, attributes.class] },
        face,
      )
    : h(".hint", { class: card.deck }, face);
}

export const hintsShown = (cards) =>
  h(
    ".hints",
    cards.map((card) => hintCard(card)),
  );

export function hintsToPick(cards, picked, change, disabled = false) {
  const pick = (card) =>
    hintCard(card, {
      "aria-pressed": picked.includes(card.id),
      disabled,
      onclick: () => change(toggled(picked, card.id)),
    });
  return h(".hints.picking", cards.map(pick));
}

export function hintsToPlay(table) {
  const { offers } = table.view.hunts[table.seat];
  const open = (card, place) =>
    hintCard(card, {
      class: (offers[place].closed || table.captions.answered[place].includes("")) && "closed",
      onclick: () => table.sheet((now) => hintSheet(now, place)),
    });
  return h(".hints", table.captions.cards.map(open));
}

function hintSheet(table, place) {
  const { view, seat, due, names } = table;
  if (view.phase !== "play") return null;
  const hunt = view.hunts[seat];
  const { takes, letters, closed } = hunt.offers[place];
  const card = table.captions.cards[place];
  const argument = table.lasting("argument", "", `${card.id}/${view.results.length}`);
  const marks = table.captions.marks[seat];
  const known = isAnswered(card, takes, argument.value, hunt.rack, table.captions.answered[place]);
  const play = async () => {
    if (!(await table.act("hint", { card: card.id, arg: argument.value }))) return;
    argument.set("");
    closeSheet();
    window.scrollTo(0, 0);
  };
  const ready = due === "move" && (!takes || argument.value !== "");
  return {
    title: card.title,
    body: [
      h("p.lead", card.effect),
      closed
        ? h("p.refusal", sayKey(closed))
        : form(
            play,
            takes === "letter" && [note(say("pick-letter")), letterPicker(letters, hunt.rack, marks, argument)],
            takes === "word" && builder(table, say("hint-word"), hunt.rack, argument, marks),
            known && h("p.refusal", { role: "alert" }, say("already-known")),
            h("p.cost", h("span.coin"), say("cost", { price: card.price, name: teamName(names[1 - seat]) })),
            submitButton(
              say(due !== "move" ? "not-yet" : known ? "play-anyway" : "play-card"),
              ready,
              known ? { class: "danger" } : {},
            ),
          ),
    ],
  };
}

/** `answered` is the server's list of the arguments whose answer the clues already hold. */
function isAnswered(card, takes, argument, rack, answered) {
  const asked = tilesOf(argument);
  if (card.id === "compare-length") return answered.some((known) => known.length === asked.length);
  if (answered.includes(asked.join(""))) return true;
  const allCopies = (letter) => [...rack].filter((tile) => tile === letter).join("");
  return takes === "word" && asked.length > 1 && asked.every((letter) => answered.includes(allCopies(letter)));
}
