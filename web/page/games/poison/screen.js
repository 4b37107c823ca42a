// Poison Party: a hand of cards, the two poisons, a secret vote and its reveal.

import { h } from "../../core/dom.js";
import { icon } from "../../parts/icons.js";
import {
  button,
  dock,
  field,
  form,
  headline,
  nameOf,
  note,
  panel,
  segments,
  submitButton,
} from "../../parts/controls.js";
import { confirmation, deckChoice, tag, toggle, toggled } from "../../parts/controls.js";
import { closeSheet, hasLasted, state } from "../../core/store.js";
import { say as sayKey, section } from "../../core/words.js";
import { SIDES, poisonFace, reveal, scores } from "./reveal.js";

const say = section("web-poison");
const game = section("poison");

export function choices({ choices, offer, choose, locked }) {
  const rule = (id) =>
    toggle(
      game(`rule-${id}`),
      game(`about-${id}`),
      choices.rules.includes(id),
      () => choose({ rules: toggled(choices.rules, id) }),
      locked,
    );
  const people = state.room.members.filter((member) => member.playing && !member.bot);
  const judges = [[null, say("by-lot")], ...people.map((member) => [member.id, member.name])];
  const judge = people.some((member) => member.id === choices.first_judge) ? choices.first_judge : null;
  return [
    deckChoice(say, { choices, offer, choose, locked }),
    segments(say("first-judge"), judges, judge, (id) => choose({ first_judge: id }), locked),
    toggle(say("open-vote"), say("open-vote-means"), choices.open_vote, (on) => choose({ open_vote: on }), locked),
    h("h3", game("house-rules")),
    offer.rules.map(rule),
  ];
}

const TELEVISION_REVEAL_SECONDS = 10;
const lastRound = ({ view }) => view.history[view.history.length - 1];

/** The next round starts at once, but a phone stays on the reveal until its owner has read it. */
function showsReveal(table) {
  const { view, seat, match } = table;
  if (!lastRound(table)?.split) return false;
  if (seat !== null) return !table.moment(view.history.length).isRead;
  const wasRead = hasLasted("reveal", `${match}/${view.history.length}`, TELEVISION_REVEAL_SECONDS);
  return ["fresh", "lead", "credit"].includes(view.phase) || (!wasRead && !["explain", "vote"].includes(view.phase));
}

export function screen(table) {
  const { view, seat, outcome, names, due } = table;
  if (outcome) return reveal(table, lastRound(table));
  const round = game("round", { number: view.round.number, name: names[view.round.judge] });
  if (showsReveal(table)) {
    const next = button("primary", say("next-round"), table.moment(view.history.length).markRead, {
      "data-do": "next",
    });
    return [
      reveal(table, lastRound(table)),
      seat === null
        ? h("p.round.up-next", icon("flask"), say("up-next", { round }))
        : dock(due && h("p", { role: "status" }, sayKey("web.table-waits")), next),
    ];
  }
  const draw = { fresh, lead, offer, choose, credit, explain, vote }[view.phase];
  return [h("p.round", icon("flask"), round), h(".stack", { "data-key": view.phase }, draw?.(table))];
}

export const aside = (table) => scores(table, showsReveal(table));

export const awaited = ({ waiting, question, round }) => (waiting.length && !question ? waiting : [round.judge]);

export function whyOver(table) {
  const { view, outcome, names } = table;
  const facts = { name: outcome.winners.map((seat) => names[seat]), goal: view.goal };
  return say(lastRound(table).split ? "reached-goal" : "won-by-card", facts);
}

const judgeName = ({ view, names }) => ({ name: names[view.round.judge] });

function waitingFor({ view, names }) {
  const many = view.waiting.length > 4;
  return many
    ? sayKey("web.waiting-for-many", { count: view.waiting.length })
    : sayKey("web.waiting-for", { name: view.waiting.map((seat) => names[seat]) });
}

const cardList = (cards) =>
  h(
    "ul.cards",
    cards.map((card) => h("li.card", { dir: "auto" }, card.text)),
  );
const handShown = ({ view }) => view.hand.length > 0 && [h("h2", say("your-hand")), cardList(view.hand)];

function picking(table, cards, type, label) {
  const count = table.view.cards_a_side;
  const picked = table.draft("picked", []);
  const card = ({ text }, place) =>
    h(
      "button.card",
      {
        type: "button",
        dir: "auto",
        "aria-pressed": picked.value.includes(place),
        onclick: () => picked.set(toggled(picked.value, place, count)),
      },
      text,
    );
  const ready = picked.value.length === count;
  const play = () => table.act(type, { cards: picked.value });
  return [
    h(".cards", cards.map(card)),
    dock(button("primary", ready ? say(label) : say(`pick-${count}`), play, { disabled: !ready, "data-do": "play" })),
  ];
}

const poison = (table, side) => h(".poison-card", { class: `is-${side}` }, poisonFace(table, table.view.round, side));
const faceDown = (side) =>
  h(".poison-card.face-down", { class: `is-${side}`, "aria-hidden": true }, h("span.letter", side));
const duel = (draw) => h(".duel", draw("A"), h("span.or", say("or")), draw("B"));

function fresh(table) {
  if (!table.due) return [headline(game("rule-fresh-start"), waitingFor(table)), handShown(table)];
  const takeFresh = () =>
    table.sheet(
      ({ due, act }) =>
        due === "fresh" &&
        confirmation(say("fresh-question"), say("fresh-costs"), say("take-fresh"), () => act("fresh", { take: true })),
    );
  return [
    headline(say("fresh-question"), game("help-fresh"), true),
    cardList(table.view.hand),
    dock(
      h(
        ".row",
        button("primary", say("keep-hand"), () => table.act("fresh", { take: false }), { "data-do": "keep-hand" }),
        button("", say("take-fresh"), takeFresh, { "data-do": "take-fresh" }),
      ),
    ),
  ];
}

function lead(table) {
  if (!table.due)
    return [
      headline(say("leading", judgeName(table))),
      !table.view.history.length && table.seat === null && duel(faceDown),
      handShown(table),
    ];
  return [headline(say("you-judge"), say("lead-how"), true), picking(table, table.view.hand, "play", "lead")];
}

function offer(table) {
  const { view, due } = table;
  if (due)
    return [
      headline(say("offer"), say("offer-how"), true),
      poison(table, "A"),
      picking(table, view.hand, "play", "hand-in"),
    ];
  return [
    headline(game("would-you-rather"), waitingFor(table)),
    table.seat === null ? duel((side) => (side === "A" ? poison(table, side) : faceDown(side))) : poison(table, "A"),
    view.offered.length > 0 && [h("h2", say("you-offered")), cardList(view.offered)],
  ];
}

function choose(table) {
  const { view, due } = table;
  return [
    due ? headline(say("choose"), say("choose-how"), true) : headline(say("choosing", judgeName(table))),
    poison(table, "A"),
    h("h2", say("offers")),
    due ? picking(table, view.offers, "choose", "take") : cardList(view.offers),
  ];
}

function credit(table) {
  const { view, names, due, face } = table;
  if (!due)
    return [headline(say("real-round"), say("crediting", judgeName(table))), !view.history.length && duel(faceDown)];
  const owners = table.draft("owners", []);
  const name = (_, seat) => {
    const times = owners.value.filter((owner) => owner === seat).length;
    const onclick = () => owners.set([...owners.value, seat].slice(-view.cards_a_side));
    return (
      seat !== view.round.judge &&
      h(
        "button.card.person",
        { type: "button", "aria-pressed": times > 0, onclick },
        face(seat),
        nameOf(names[seat]),
        times > 1 && tag(say("both-cards"), "gold"),
      )
    );
  };
  const ready = owners.value.length === view.cards_a_side;
  return [
    headline(say(`credit-${view.cards_a_side}`), say(`credit-how-${view.cards_a_side}`), true),
    h(".cards", names.map(name)),
    dock(
      button("primary", say("credit"), () => table.act("credit", { seats: owners.value }), {
        disabled: !ready,
        "data-do": "play",
      }),
    ),
  ];
}

function remarks({ view, names }) {
  const sentence = ({ seat, side, twist, text }) => {
    const facts = { name: names[seat], side, text: twist ? game(`twist-${twist}`) : text };
    if (seat === view.round.judge) return h("li.says", game(side ? "says-of" : "says", facts));
    return h("li", game(text ? "asks-this" : "asks", facts));
  };
  return view.round.remarks.length > 0 && h("ol.remarks", view.round.remarks.map(sentence));
}

function speaking(table, label) {
  const text = table.draft("remark", "");
  const speak = () => table.act("explain", { text: text.value, side: table.view.question?.side ?? null });
  return form(speak, field(say("remark"), text), dock(submitButton(say(label))));
}

function explain(table) {
  const { due } = table;
  return [
    headline(game("would-you-rather"), due ? say("explain-how") : say("ask-the-judge", judgeName(table)), Boolean(due)),
    duel((side) => poison(table, side)),
    remarks(table),
    due && panel("", speaking(table, "open-the-vote")),
  ];
}

function vote(table) {
  const { view, due, names } = table;
  if (due === "vote") return ballot(table);
  return [
    due === "answer"
      ? headline(say("answer", { name: names[view.question.seat], side: view.question.side }), view.question.text, true)
      : headline(view.vote ? say("voted") : game("would-you-rather"), waitingFor(table)),
    view.open_vote && table.seat === null && note(game("show-of-hands")),
    duel((side) => poison(table, side)),
    remarks(table),
    due === "answer" && panel("", speaking(table, "answered")),
  ];
}

function ballot(table) {
  const { view, seat } = table;
  const picked = table.lasting("side", null, view.round.number);
  const doubled = table.lasting("double", false, view.round.number);
  const option = (side) =>
    h(
      "button.poison-card",
      { type: "button", class: `is-${side}`, "aria-pressed": picked.value === side, onclick: () => picked.set(side) },
      poisonFace(table, view.round, side),
      h("span.tick", icon("check")),
    );
  const cast = () => table.act("vote", { side: picked.value, double: doubled.value });
  const how = view.open_vote
    ? `${game("show-of-hands")} ${say("then-tap")}`
    : say(seat === view.round.judge ? "judge-votes" : "vote-how");
  return [
    headline(game("would-you-rather"), how, true),
    duel(option),
    remarks(table),
    (view.may_double || view.may_ask) &&
      panel(
        "",
        view.may_double && toggle(say("double"), say("double-means"), doubled.value, doubled.set),
        view.may_ask && button("quiet", say("ask"), () => table.sheet(questionSheet), { "data-do": "ask" }),
      ),
    dock(
      button("primary", picked.value ? say("cast", { side: picked.value }) : say("pick-a-side"), cast, {
        disabled: !picked.value,
        "data-do": "vote",
      }),
    ),
  ];
}

function questionSheet(table) {
  if (table.due !== "vote") return null;
  const side = table.draft("about", "A");
  const text = table.draft("question", "");
  const ask = async () => (await table.act("ask", { side: side.value, text: text.value })) && closeSheet();
  const sides = SIDES.map((one) => [one, game("key-side", { side: one })]);
  return {
    title: say("ask"),
    body: form(
      ask,
      segments(say("about-which"), sides, side.value, side.set),
      field(say("question"), text),
      submitButton(say("send-question")),
    ),
  };
}
