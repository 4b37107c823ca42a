// A disputed word, a draw and its race, and the end of a hand with its review.

import { h } from "../../core/dom.js";
import { post } from "../../core/link.js";
import { state } from "../../core/store.js";
import { say as sayKey, section } from "../../core/words.js";
import {
  button,
  confirmation,
  dock,
  form,
  headline,
  nameOf,
  note,
  panel,
  submitButton,
  teamName,
} from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { modelNote, senseList, wordCard } from "../../parts/meanings.js";
import { allowWord, openJudge } from "../../room/judge.js";
import { bothHunts, glossary } from "./clues.js";
import { SIDES, builder, rack } from "./tiles.js";

const say = section("web-amirza");

function agreement({ due, act }, yes, no) {
  if (!due) return h("p.note.centred", say("both-decide"));
  const answer = (look, label, agreed) =>
    button(look, say(label), () => act("agree", { yes: agreed }), { "data-do": agreed ? "yes" : "no" });
  return dock(h(".row", answer("primary", yes, true), answer("", no, false)));
}

export function dispute(table) {
  const { view, names, captions, players, due } = table;
  const { about, judged, seat } = view.dispute;
  const senses = captions.meanings[judged.word];
  const againstBot = players[1 - seat].bot && judged.verdict !== "rare";
  return [
    headline(say("dispute"), say(`dispute-${about}`, { name: teamName(names[seat]) }), Boolean(due)),
    wordCard(judged.word, "undecided", h("p", captions.rulings.dispute), senseList(senses, 3), modelNote(senses)),
    h(
      ".row",
      button("quiet", [icon("scales"), sayKey("web.judge")], () => openJudge(judged.word), { "data-do": "judge" }),
      state.you.host && button("quiet", say("allow-always"), () => allowWord(judged.word), { "data-do": "allow" }),
    ),
    h("p.note.centred", againstBot ? say("bot-will-refuse") : sayKey("amirza.help-dispute")),
    agreement(table, "accept", "reject"),
  ];
}

export const level = (table) => [
  headline(say("level-game"), sayKey("amirza.help-draw"), Boolean(table.due)),
  agreement(table, "race-yes", "race-no"),
  bothHunts(table),
];

export function race(table) {
  const { view, seat, due, captions } = table;
  const word = table.lasting("race", "", view.results.length);
  const claim = () => table.act("claim", { word: word.value });
  const leave = () =>
    table.sheet(
      ({ due, act }) =>
        due === "race" &&
        confirmation(say("leave-race-question"), say("leave-race-means"), say("leave-race"), () =>
          act("agree", { yes: false }),
        ),
    );
  return [
    headline(say("race"), sayKey("amirza.help-race"), Boolean(due)),
    due
      ? panel(
          "",
          form(
            claim,
            builder(table, say("race-word"), view.hunts[seat].rack, word),
            dock(submitButton(say("claim"), word.value !== "")),
          ),
        )
      : h(
          ".hunts",
          SIDES.map((side) => h("section.panel.hunt", h("h2", nameOf(table.names[side])), rack(view.hunts[side].rack))),
        ),
    captions.used.length > 0 && h("p.note.centred.used", say("used-words", { words: captions.used })),
    h("p.last-move", captions.last_move),
    due && button("quiet warning", say("leave-race"), leave, { "data-do": "leave-race" }),
  ];
}

/** In a match the next hand is dealt at once, but a phone stays here until its owner has read how this one ended. */
export function handEnd(table, ending) {
  const { view, names } = table;
  const [first, second] = names.map(teamName);
  const score = sayKey("amirza.told-match-score", { first, second, one: view.wins[0], two: view.wins[1] });
  return [
    headline(say("hand-over", { number: view.results.length }), score),
    lastHand(table, ""),
    table.seat === null
      ? h("p.note.centred", say(view.phase === "cards" ? "laying-cards" : "making-secrets"))
      : dock(button("primary", say("next-hand"), ending.markRead, { "data-do": "next" })),
  ];
}

export function lastHand(table, title = table.outcome ? "" : say("last-hand")) {
  const { view, names, captions, outcome } = table;
  const { secrets, coins } = view.results[view.results.length - 1];
  const side = (seat) =>
    h(
      ".ruling.undecided",
      h("small", say("word-of", { name: teamName(names[seat]) })),
      h("b.word", { lang: "fa" }, secrets[seat] || "…"),
      senseList(captions.meanings[secrets[seat]], 2),
      h("small", sayKey("amirza.score", { score: coins[seat] })),
    );
  const raceWords = captions.bots_words.filter(
    (word) => !secrets.includes(word) && captions.ending.join().includes(word),
  );
  return [
    panel(
      title,
      !outcome && h("p.why", captions.ending.join("\n")),
      h(".row.secrets", SIDES.map(side)),
      glossary(captions, raceWords),
      modelNote(secrets.flatMap((word) => captions.meanings[word] ?? [])),
    ),
    secrets.every(Boolean) && review(table),
  ];
}

function review(table) {
  const { view, match, seat: own } = table;
  const hand = view.results.length - 1;
  const fetched = table.lasting("review", null, hand);
  const asked = table.lasting("review-asked", { yet: false }, hand).value;
  const load = () => post("/review", { match, hand }).then(fetched.set);
  if (!asked.yet) load();
  asked.yet = true;
  if (!fetched.value) return panel(say("review"), note(say("reviewing")));
  if (fetched.value.error) return panel(say("review"), button("quiet", say("review-again"), load));
  const { seats } = fetched.value;
  const order = own === 1 ? [1, 0] : SIDES;
  const lines = (list) =>
    h(
      "ol.story",
      list.map(([text, tone]) => h("li", { class: tone }, text)),
    );
  const open = () =>
    table.sheet(() => ({
      title: say("review"),
      body: order.map((seat) => [h("h3", seats[seat].title), lines([...seats[seat].moves, ...seats[seat].cost])]),
    }));
  return h(
    "section.panel.review",
    h("h2", say("review")),
    lines(own === null ? seats.flatMap(({ cost }) => cost) : seats[own].cost),
    button("", say("review-moves"), open, { "data-do": "review" }),
  );
}
