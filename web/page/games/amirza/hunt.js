// The hunt for the other side's word: clues, hint cards and guesses.

import { h } from "../../core/dom.js";
import { say as sayKey, section } from "../../core/words.js";
import { button, confirmation, dock, form, headline, panel, submitButton, teamName } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { wordCard } from "../../parts/meanings.js";
import { bothHunts, clues, glossary, huntPanel } from "./clues.js";
import { hintsShown, hintsToPlay } from "./hints.js";
import { ownSecret } from "./secret.js";
import { SIDES, builder } from "./tiles.js";

const say = section("web-amirza");

export function hunting(table) {
  const { view, seat, names, due, captions } = table;
  const theirTurn = headline(sayKey("web.turn-of", { name: teamName(names[view.turn]) }), solvedNote(table));
  const justSaid = captions.bots_words.filter((word) => captions.last_move.includes(word));
  const lastMove = [h("p.last-move", captions.last_move), glossary(captions, justSaid)];
  if (seat === null) return [theirTurn, bothHunts(table), hintsShown(captions.cards)];
  const hunt = view.hunts[seat];
  const word = table.lasting("guess", "", `${view.results.length}/${hunt.wrong.length}`);
  return [
    due
      ? headline(sayKey("web.your-turn"), solvedNote(table) || (!hunt.clues.length && say("hint-or-guess")), true)
      : theirTurn,
    lastMove,
    hunt.solved
      ? huntPanel(table, seat)
      : [
          warning(table, word) ??
            panel(say("word-of", { name: teamName(names[1 - seat]) }), clues(table, seat), guessing(table, word)),
          h("h2.unseen", say("cards")),
          hintsToPlay(table),
        ],
    huntPanel(table, 1 - seat),
    ownSecret(table),
    h(
      ".row",
      ["challenge", "resign"].map((move) =>
        button("quiet warning", say(move), () => confirmMove(table, move), { "data-do": move }),
      ),
    ),
  ];
}

function guessing(table, word) {
  const { view, seat, due, captions } = table;
  const toCards = () => document.querySelector("main .hints").scrollIntoView({ block: "center" });
  return form(
    () => due && word.value && table.act("guess", { word: word.value }),
    builder(table, say("your-guess"), view.hunts[seat].rack, word, captions.marks[seat]),
    dock(
      h(
        ".row",
        button("", [icon("down"), say("to-cards")], toCards, { "data-do": "to-cards" }),
        submitButton(say(due ? "guess" : "not-yet"), Boolean(due) && word.value !== ""),
      ),
    ),
  );
}

/** The answer goes to the prompt that is open when it is given, which the other side's move may have changed. */
function confirmMove(table, move) {
  const hand = table.view.results.length;
  table.sheet(
    ({ view, act }) =>
      view.phase === "play" &&
      view.results.length === hand &&
      confirmation(say(`${move}-question`), say(`${move}-means`), say(move), () => act(move)),
  );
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
    ".doubt",
    { role: "alert" },
    wordCard(
      doubt.judged.word,
      "undecided",
      h("p", doubt.repeated ? say("guessed-before") : table.captions.rulings.doubt),
    ),
    dock(
      h(
        ".row",
        button("primary", say("another-word"), drop),
        button("", say("guess-anyway"), insist, { "data-do": "sure" }),
      ),
    ),
  );
}
