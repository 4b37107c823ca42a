// Detective Club: a notebook, a hand of pictures, and everyone's cards on the table.

import { h } from "../../core/dom.js";
import { icon } from "../../parts/icons.js";
import { isTelevision } from "../../core/identity.js";
import {
  button,
  confirmFirst,
  deckChoice,
  dock,
  field,
  form,
  headline,
  nameOf,
  note,
  panel,
} from "../../parts/controls.js";
import { submitButton, tag, toggle } from "../../parts/controls.js";
import { draft, hasLasted } from "../../core/store.js";
import { say as sayKey, section, signed } from "../../core/words.js";
import { senseList } from "../../parts/meanings.js";
import { bySeat, hand, thumbnail } from "./pictures.js";

const say = section("web-detective");
const game = section("detective");

export function choices({ choices, offer, choose, locked }) {
  const theme = draft("theme", choices.theme, choices.theme);
  const keep = () => choose({ theme: theme.value });
  return [
    deckChoice(say, { choices, offer, choose, locked }),
    form(
      keep,
      field(say("theme"), theme, {
        onchange: keep,
        disabled: locked,
        placeholder: say("theme-example"),
        enterkeyhint: "done",
      }),
    ),
    toggle(game("way-silent"), say("silent-means"), !choices.discussion, (on) => choose({ discussion: !on }), locked),
  ];
}

export function screen(table) {
  const { view } = table;
  if (table.outcome) return reveal(table);
  const draw = { word, notebook, laps, card, explain, vote, ready, agree }[view.phase];
  return [
    h(
      ".wrap.facts",
      !["ready", "agree"].includes(view.phase) &&
        tag(game("round", { number: view.round, rounds: view.rounds, witness: table.names[view.witness] })),
      view.theme && tag(game("theme-is", { theme: view.theme }), "gold"),
      view.own_score !== null && tag(say("own-score", { score: view.own_score }), "good"),
    ),
    h(".stack", { "data-key": view.phase }, draw(table)),
  ];
}

export function awaited({ phase, queue, witness }) {
  if (["notebook", "ready", "agree"].includes(phase)) return queue;
  return [queue[0] ?? witness];
}

export const whyOver = ({ view }) => say("all-rounds-played", { rounds: view.rounds });

const turnName = ({ view, names }) => ({ name: names[view.queue[0]] });
const waitingFor = ({ view, names }) => sayKey("web.waiting-for", { name: view.queue.map((seat) => names[seat]) });
const proceed = (label, action) => button("primary", say(label), action, { "data-do": "go-on" });

const NOTEBOOK_SECONDS = 5;

/** It closes by itself, and at each new step. Closed or open, the blank one has the size and colours of a written one. */
function ownNotebook(table) {
  const { view, captions, asked } = table;
  if (!view.role) return null;
  // When it was opened, or 0.
  const opened = table.lasting("notebook", 0, `${view.round}/${view.phase}/${asked?.id}`);
  const isOpen = opened.value > 0 && !hasLasted("notebook-open", opened.value, NOTEBOOK_SECONDS);
  const meaning = captions.meanings[view.word]?.[0]?.text;
  const page = [
    h("b", view.role === "traitor" ? game("blank-notebook") : view.word),
    h("small", meaning ?? game(`role-${view.role}`)),
  ];
  const cover = [icon("eye"), h("b", say("open-notebook"))];
  return h(
    "button.notebook",
    { type: "button", "aria-expanded": isOpen, onclick: () => opened.set(isOpen ? 0 : Date.now()) },
    isOpen ? page : cover,
  );
}

const announcedWord = ({ view, captions }) =>
  view.announced &&
  h(
    ".announced",
    h("p", h("small", say("the-word")), " ", h("b", view.word)),
    senseList(captions.meanings[view.word], 1),
  );

function word(table) {
  const { view, due, names } = table;
  const changing = table.draft("changing", null);
  if (!due)
    return [
      headline(say("thinking", { name: names[view.witness] }), say("thinking-means")),
      hand(table),
      table.seat === null && seats(table),
    ];
  if (due === "word" || changing.value) return [askingWord(table, changing), hand(table)];
  const change = (label, to) => button("", game(label), () => changing.set(to), { "data-do": to });
  if (due === "card") {
    return [
      headline(say("you-witness"), say("lead-how"), true),
      ownNotebook(table),
      hand(table),
      change("choose-another", "choose"),
    ];
  }
  return [
    headline(game("unknown-word", { word: view.unknown }), "", true),
    change("choose-another", "choose"),
    change("name-related", "relate"),
    button("", game("keep-word"), () => table.act("relate"), { "data-do": "keep" }),
    hand(table),
  ];
}

function askingWord(table, changing) {
  const type = changing.value ?? "choose";
  const text = table.draft("word", "");
  const question = type === "relate" ? game("ask-related", { word: table.view.word }) : game("ask-word");
  return [
    headline(say("you-witness"), question, true),
    panel(
      "",
      form(
        () => table.act(type, { word: text.value }),
        field(say(`${type}-label`), text, { lang: "fa", enterkeyhint: "done" }),
        dock(
          h(
            ".row",
            submitButton(say("write-word"), text.value.trim() !== ""),
            changing.value && button("", sayKey("web.cancel"), () => changing.set(null), { "data-do": "cancel" }),
          ),
        ),
      ),
    ),
  ];
}

const notebook = (table) => [
  table.due
    ? headline(say("read-notebook"), game("help-notebook"), true)
    : headline(game("notebooks"), waitingFor(table)),
  ownNotebook(table),
  seats(table),
  table.due && dock(proceed("have-read", () => table.act("ready"))),
];

const laps = (table) => [
  headline(say("real-laps"), game("help-laps"), Boolean(table.due)),
  ownNotebook(table),
  seats(table),
  table.due && dock(proceed("laps-done", () => table.act("ready"))),
];

const card = (table) =>
  table.due
    ? [headline(sayKey("web.your-turn"), game("help-card"), true), ownNotebook(table), playedSoFar(table), hand(table)]
    : [headline(say("playing", turnName(table))), ownNotebook(table), seats(table), hand(table)];

const onTable = ({ view, names }) => bySeat(view, names.length);
const lastOnTable = ({ view, names }) => bySeat(view.last, names.length);

/** On one's own turn the hand needs the room, so the table shrinks to a strip. */
function playedSoFar(table) {
  const one = ({ seat, card }) => h("li", thumbnail(table, card, onTable), nameOf(table.names[seat]));
  return h("ol.strip", { "aria-label": say("on-table") }, table.view.played.map(one));
}

const explain = (table) => [
  h(
    ".heading",
    table.due ? headline(say("explain"), game("help-explain"), true) : headline(say("explaining", turnName(table))),
    announcedWord(table),
  ),
  seats(table),
  table.due && dock(proceed("explained", () => table.act("explain"))),
];

function vote(table) {
  const { view, due, names } = table;
  const accuse = (seat) => {
    const name = names[seat];
    const ask = () =>
      confirmFirst(say("vote-question", { name }), say("vote-is-open"), say("vote-for", { name }), () =>
        table.act("vote", { suspect: seat }),
      );
    return (
      due &&
      view.suspects.includes(seat) &&
      button("primary", [icon("lens"), say("accuse")], ask, {
        "data-do": "accuse",
        "aria-label": say("vote-for", { name }),
      })
    );
  };
  return [
    h(
      ".heading",
      headline(say("who-is-it"), due ? game("help-vote") : sayKey("web.turn-of", turnName(table)), Boolean(due)),
      announcedWord(table) || ownNotebook(table),
    ),
    seats(table, view, accuse),
  ];
}

/** Everyone's two cards and the votes against them, in this round or in a finished one. */
function seats(table, round = table.view, extra = () => null) {
  const { view, names, face, awayTag, captions } = table;
  const live = round === view;
  const place = (offset) => {
    const seat = (round.witness + offset) % names.length;
    const cards = round.played.filter((played) => played.seat === seat).map((played) => played.card);
    const accusers = round.votes.filter((ballot) => ballot.suspect === seat).map((ballot) => names[ballot.voter]);
    const awaited = live && (view.phase === "notebook" ? view.queue.includes(seat) : view.queue[0] === seat);
    return h(
      "li.seat",
      { "data-key": seat, class: [awaited && "turn", !live && seat === round.traitor && "traitor"] },
      h(
        ".who",
        face(seat),
        nameOf(names[seat]),
        seat === round.witness && tag(say("witness"), "gold"),
        !live && seat === round.traitor && tag(say("traitor"), "bad"),
        awayTag(seat),
      ),
      !view.own_cards &&
        h(
          ".pair",
          [0, 1].map((lap) =>
            cards[lap] ? thumbnail(table, cards[lap], live ? onTable : lastOnTable) : h("span.slot"),
          ),
        ),
      live &&
        view.phase !== "word" &&
        captions.said[seat]?.length > 0 &&
        h(
          "blockquote",
          captions.said[seat].map((text) => h("p", text)),
        ),
      accusers.length > 0 && h("p.accusers", icon("lens"), say("accusers", { name: accusers })),
      !live && round.points[seat] > 0 && h("b.points", signed(round.points[seat])),
      extra(seat),
    );
  };
  // On a television, the cards that a person is explaining fill half of the screen. A bot's words need the room.
  const spotlight =
    isTelevision && live && view.phase === "explain" && !view.own_cards && !table.players[view.queue[0]].bot;
  return h(
    "ol.seats-table",
    {
      class: [`for-${names.length}`, spotlight && "spotlight", view.own_cards && "no-pictures"],
      "aria-label": say("on-table"),
    },
    names.map((_, offset) => place(offset)),
  );
}

function reveal(table) {
  const { last } = table.view;
  const votes = last.votes.filter((ballot) => ballot.suspect === last.traitor).length;
  const fate = game(last.caught ? "caught" : votes ? "escaped-one" : "escaped", {
    traitor: table.names[last.traitor],
    votes,
  });
  return [
    h(
      "header.unmasked",
      h(table.view.phase === "ready" ? "h1" : "h2", { tabindex: -1 }, fate),
      h("p", game("revealed", { word: last.word })),
      senseList(table.captions.meanings[last.word], 1),
    ),
    seats(table, last),
  ];
}

const ready = (table) => [
  reveal(table),
  table.due
    ? [
        button("quiet", say("propose"), () => table.sheet(themeSheet), { "data-do": "propose" }),
        dock(proceed("next-round", () => table.act("ready"))),
      ]
    : h("p.note.centred", waitingFor(table)),
];

function themeSheet(table) {
  if (table.due !== "ready") return null;
  const theme = table.draft("proposal", "");
  const propose = () => table.act("propose", { theme: theme.value });
  return {
    title: say("propose"),
    body: form(
      propose,
      field(say("theme"), theme, { placeholder: say("theme-example") }),
      note(game("help-agree")),
      submitButton(say(theme.value.trim() ? "send-proposal" : "propose-none")),
    ),
  };
}

function agree(table) {
  const { view, due, act } = table;
  const question = view.proposal ? say("agree-question", { theme: view.proposal }) : say("agree-none");
  const answer = (look, label, yes) => button(look, say(label), () => act("agree", { yes }), { "data-do": label });
  return [
    headline(question, due ? game("help-agree") : waitingFor(table), Boolean(due)),
    reveal(table),
    due && dock(h(".row", answer("primary", "yes", true), answer("", "no", false))),
  ];
}
