// Detective Club's pictures: small, and enlarged with their owner's name and their neighbours a tap away.

import { h } from "../../core/dom.js";
import { withKey } from "../../core/link.js";
import { closeSheet, draft } from "../../core/store.js";
import { section } from "../../core/words.js";
import { button, iconButton } from "../../parts/controls.js";

const say = section("web-detective");

function picture(card) {
  // A save may outlive its pictures. The card is then played by its caption.
  const broken = draft(`broken:${card.id}`, false);
  if (broken.value) return h("span.picture.missing", h("span", card.emoji), card.caption || card.id);
  const src = withKey(`/pictures/${encodeURIComponent(card.id)}`);
  return h("img.picture", { src, alt: card.caption || say("uncaptioned"), onerror: () => broken.set(true) });
}

/** `among` gives the cards to leaf through as the table then stands, each as { card, seat }. */
export function thumbnail(table, card, among) {
  const open = () => {
    draft("enlarged", null).set(card.id);
    table.sheet((now) => enlarged(now, among(now)));
  };
  return h("button.thumbnail", { type: "button", "data-key": card.id, onclick: open }, picture(card));
}

function enlarged(table, cards) {
  const shownId = draft("enlarged", null);
  const place = cards.findIndex(({ card }) => card.id === shownId.value);
  if (place < 0) return null;
  const { card, seat } = cards[place];
  const inHand = table.view.hand.some((held) => held.id === card.id);
  const play = async () => (await table.act("play", { card: card.id })) && closeSheet();
  const step = (name, by) =>
    iconButton(name, say(name), () => shownId.set(cards[(place + by + cards.length) % cards.length].card.id), {
      disabled: cards.length < 2,
      "data-do": name,
    });
  return {
    title: inHand ? say("in-your-hand") : say("card-of", { name: table.names[seat] }),
    body: [
      h(".enlarged", step("back", -1), h(".frame", picture(card)), step("forward", 1)),
      h(
        "p.note.centred",
        say("which-card", { number: place + 1, count: cards.length }),
        card.caption && ` — ${card.caption}`,
      ),
      inHand && table.due === "card" && button("primary", say("play-card"), play, { "data-do": "play" }),
    ],
  };
}

const inHand = ({ view, seat }) => view.hand.map((card) => ({ card, seat }));

export const hand = (table) =>
  table.view.hand.length > 0 && [
    h("h2.hand-title", say("your-hand")),
    h(
      ".hand",
      table.view.hand.map((card) => thumbnail(table, card, inHand)),
    ),
  ];

/** A round's cards, with each player's two together. */
export const bySeat = (round, count) =>
  [...round.played].sort(
    (one, other) => ((one.seat - round.witness + count) % count) - ((other.seat - round.witness + count) % count),
  );
