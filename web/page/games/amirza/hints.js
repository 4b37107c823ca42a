// Amirza's hint cards: on the table, to pick from, and opened to be played.

import { h } from "../../core/dom.js";
import { form, note, submitButton, toggled } from "../../parts/controls.js";
import { closeSheet } from "../../core/store.js";
import { say as sayKey, section } from "../../core/words.js";
import { builder, letterPicker } from "./tiles.js";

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
      class: offers[place].closed && "closed",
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
  const argument = table.lasting("argument", "", `${card.id}/${hunt.clues.length}`);
  const play = async () => {
    if (!(await table.act("hint", { card: card.id, arg: argument.value }))) return;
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
            takes === "letter" && [note(say("pick-letter")), letterPicker(letters, hunt, argument)],
            takes === "word" && builder(table, say("hint-word"), hunt.rack, argument, hunt),
            h("p.cost", h("span.coin"), say("cost", { price: card.price, name: names[1 - seat] })),
            submitButton(say(due === "move" ? "play-card" : "not-yet"), ready),
          ),
    ],
  };
}
