// Amirza: a secret built from tiles, then a hunt with hint cards and guesses.

import { h } from "../../core/dom.js";
import { icon } from "../../parts/icons.js";
import { button, confirmFirst, dock, field, form, headline, nameOf, note, panel } from "../../parts/controls.js";
import { segments, submitButton, tag, toggle } from "../../parts/controls.js";
import { openJudge } from "../../room/sheets.js";
import { say as sayKey, section, shown } from "../../core/words.js";
import { hintsShown, hintsToPick, hintsToPlay } from "./hints.js";
import { builder, rack } from "./tiles.js";

const say = section("web-amirza");
const SIDES = [0, 1];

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
  return [
    oneOf("cards", ["starter", "random", "picked"], (way) =>
      way === "random" && choices.referee ? "cards-real" : `cards-${way}`,
    ),
    choices.cards === "picked" && hintsToPick(offer.cards, choices.picked, (picked) => choose({ picked }), locked),
    oneOf("best_of", [1, 3]),
    oneOf("level", ["easy", "normal", "expert"]),
    flag("allow_names"),
    flag("allow_inflected"),
    flag("referee"),
    offer.own_box ? flag("own_box") : choices.referee && note(say("own-box-how")),
  ];
}

export function screen(table) {
  const draw = { cards: layingCards, secrets, play: hunting, dispute, draw: level, race, over: lastHand }[
    table.view.phase
  ];
  return [!table.outcome && purses(table), h(".stack", { "data-key": table.view.phase }, draw?.(table))];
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

function layingCards(table) {
  if (!table.asked) return [headline(say("laying-cards")), hintsShown(table.captions.cards)];
  const picked = table.draft("laid", []);
  const lay = () => table.act("lay-cards", { cards: picked.value });
  return [
    headline(say("lay-cards"), say("lay-cards-how"), true),
    hintsToPick(table.captions.cards, picked.value, picked.set),
    dock(
      button("primary", say("these-cards", { count: picked.value.length }), lay, {
        disabled: !picked.value.length,
        "data-do": "lay",
      }),
    ),
  ];
}

function secrets(table) {
  const { view, due, names } = table;
  const unready = SIDES.filter((side) => !view.hunts[side].ready).map((side) => names[side]);
  const changing = table.draft("changing", null);
  const step = { rack: typingRack, secret: buildingSecret, keep: keepingSecret }[changing.value ?? due];
  return [
    step
      ? step(table, changing)
      : [headline(say("making-secrets"), sayKey("web.waiting-for", { name: unready })), ownSecret(table)],
    view.results.length > 0 && lastHand(table),
    panel(say("cards"), hintsShown(table.captions.cards)),
  ];
}

function typingRack(table) {
  const tiles = table.draft("rack", "");
  return [
    headline(say("type-rack"), sayKey("amirza.help-rack"), true),
    panel(
      "",
      form(
        () => table.act("take-rack", { tiles: tiles.value }),
        field(say("your-tiles"), tiles, { lang: "fa", dir: "rtl" }),
        submitButton(say("these-tiles"), tiles.value !== ""),
      ),
    ),
  ];
}

function buildingSecret(table, changing) {
  const word = table.draft("secret", "");
  const propose = () => table.act("propose", { word: word.value });
  return [
    headline(say("make-secret"), sayKey("amirza.help-secret"), true),
    panel(
      "",
      form(
        propose,
        builder(table, say("your-secret"), table.view.own.rack, word),
        submitButton(say("check-secret"), word.value !== ""),
      ),
      table.view.referee && button("quiet", say("retype-rack"), () => changing.set("rack")),
    ),
  ];
}

function keepingSecret({ view, captions, act }, changing) {
  const { word, playable, barred } = view.own.draft;
  return [
    headline(say("keep-question"), "", true),
    panel(
      "",
      h(
        ".ruling",
        { class: playable ? "playable" : !barred && "undecided" },
        h("b.word", { lang: "fa" }, word),
        h("p", playable ? say("secret-is-good") : captions.rulings.draft),
        !playable && note(barred ? sayKey("amirza.bot-needs-known-word") : say("secret-is-risky")),
      ),
      !barred && button(playable ? "primary" : "", say("keep-secret"), () => act("keep"), { "data-do": "keep" }),
      button(playable ? "" : "primary", say("another-word"), () => changing.set("secret"), { "data-do": "change" }),
    ),
  ];
}

function ownSecret(table) {
  if (!table.view.own?.secret) return null;
  const show = () =>
    table.sheet(({ view }) => view.own?.secret && { title: say("your-secret"), body: bigWord(view.own.secret) });
  return button("", [icon("eye"), say("show-secret")], show, { "data-do": "peek" });
}

const bigWord = (word, look = "playable") => h(".ruling", { class: look }, h("b.word", { lang: "fa" }, word));

function hunting(table) {
  const { view, seat, names, due, captions } = table;
  const theirTurn = headline(sayKey("web.turn-of", { name: names[view.turn] }), solvedNote(table));
  if (seat === null) return [theirTurn, bothHunts(table), hintsShown(captions.cards)];
  const hunt = view.hunts[seat];
  const word = table.lasting("guess", "", `${view.results.length}/${hunt.wrong.length}/${hunt.clues.length}`);
  const guess = () => table.act("guess", { word: word.value });
  const ask = (move) => () =>
    confirmFirst(say(`${move}-question`), say(`${move}-means`), say(move), () => table.act(move));
  return [
    due ? headline(sayKey("web.your-turn"), solvedNote(table) || say("hint-or-guess"), true) : theirTurn,
    captions.last_move && h("p.last-move", captions.last_move),
    hunt.solved
      ? huntPanel(table, seat)
      : [
          panel(
            say("word-of", { name: names[1 - seat] }),
            clues(table, seat),
            warning(table, word) ??
              form(
                guess,
                builder(table, say("your-guess"), hunt.rack, word, hunt),
                submitButton(say(due ? "guess" : "not-yet"), Boolean(due) && word.value !== ""),
              ),
          ),
          h("h2.unseen", say("cards")),
          hintsToPlay(table),
        ],
    huntPanel(table, 1 - seat),
    ownSecret(table),
    h(
      ".row",
      ["challenge", "resign"].map((move) => button("quiet warning", say(move), ask(move), { "data-do": move })),
    ),
  ];
}

function solvedNote({ view, names }) {
  const solver = SIDES.find((side) => view.hunts[side].solved);
  return solver === undefined ? "" : say("has-solved", { name: names[solver] });
}

/** A guess that drew a warning has cost nothing yet. */
function warning(table, word) {
  const { doubt } = table.view.own;
  const dropped = table.draft("doubt-dropped", false);
  if (!table.due || !doubt || dropped.value) return null;
  const insist = () => table.act("guess", { word: doubt.judged.word, sure: true });
  const drop = () => {
    dropped.set(true);
    word.set("");
  };
  return h(
    ".ruling.undecided",
    { role: "alert" },
    h("b.word", { lang: "fa" }, doubt.judged.word),
    h("p", doubt.repeated ? say("guessed-before") : table.captions.rulings.doubt),
    button("primary", say("another-word"), drop),
    button("", say("guess-anyway"), insist, { "data-do": "sure" }),
  );
}

function clues({ view, captions }, side) {
  const { wrong } = view.hunts[side];
  if (!captions.clues[side].length && !wrong.length) return note(say("no-clues"));
  return h(
    "ol.clues",
    captions.clues[side].map((text) => h("li", text)),
    wrong.length > 0 && h("li.wrong", say("wrong-guesses", { words: wrong })),
  );
}

function huntPanel(table, side) {
  const hunt = table.view.hunts[side];
  return h(
    "section.panel.hunt",
    h("h2", say("hunts-for", { name: table.names[side], other: table.names[1 - side] })),
    hunt.word ? bigWord(hunt.word) : rack(hunt.rack, hunt),
    clues(table, side),
  );
}

const bothHunts = (table) =>
  h(
    ".hunts",
    SIDES.map((side) => huntPanel(table, side)),
  );

function agreement({ due, act }, yes, no) {
  if (!due) return note(say("both-decide"));
  const answer = (look, label, agreed) =>
    button(look, say(label), () => act("agree", { yes: agreed }), { "data-do": agreed ? "yes" : "no" });
  return h(".row", answer("primary", yes, true), answer("", no, false));
}

function dispute(table) {
  const { about, judged, seat } = table.view.dispute;
  return [
    headline(say("dispute"), say(`dispute-${about}`, { name: table.names[seat] }), Boolean(table.due)),
    panel(
      "",
      h(".ruling.undecided", h("b.word", { lang: "fa" }, judged.word), h("p", table.captions.rulings.dispute)),
      note(sayKey("amirza.help-dispute")),
      agreement(table, "accept", "reject"),
      table.due && button("quiet", [icon("scales"), sayKey("web.judge")], () => openJudge(judged.word)),
    ),
  ];
}

const level = (table) => [
  headline(say("level-game"), sayKey("amirza.help-draw"), Boolean(table.due)),
  panel("", agreement(table, "race-yes", "race-no")),
  bothHunts(table),
];

function race(table) {
  const { view, seat, due } = table;
  const word = table.draft("race", "");
  const claim = () => table.act("claim", { word: word.value });
  return [
    headline(say("race"), sayKey("amirza.help-race"), Boolean(due)),
    due
      ? panel(
          "",
          form(
            claim,
            builder(table, say("race-word"), view.hunts[seat].rack, word),
            submitButton(say("claim"), word.value !== ""),
          ),
          button("quiet warning", say("leave-race"), () => table.act("agree", { yes: false })),
        )
      : h(
          ".hunts",
          SIDES.map((side) => h("section.panel.hunt", h("h2", nameOf(table.names[side])), rack(view.hunts[side].rack))),
        ),
    note(say("used-words", { words: view.used })),
  ];
}

function lastHand({ view, names, captions, outcome }) {
  const { secrets, coins } = view.results[view.results.length - 1];
  const side = (seat) =>
    h(
      ".ruling.undecided",
      h("small", say("word-of", { name: names[seat] })),
      h("b.word", { lang: "fa" }, secrets[seat] || "…"),
      h("small", sayKey("amirza.score", { score: coins[seat] })),
    );
  return panel(
    outcome ? "" : say("last-hand"),
    h("p.lead.centred", captions.ending),
    h(".row.secrets", SIDES.map(side)),
  );
}
