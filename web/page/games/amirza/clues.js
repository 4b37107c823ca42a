// What a side has learnt of the other's word. Everyone may see it.

import { h } from "../../core/dom.js";
import { section } from "../../core/words.js";
import { note, teamName } from "../../parts/controls.js";
import { wordCard } from "../../parts/meanings.js";
import { SIDES, rack } from "./tiles.js";

const say = section("web-amirza");

export function clues({ view, captions }, side) {
  const { wrong } = view.hunts[side];
  if (!captions.clues[side].length && !wrong.length) return note(say("no-clues"));
  return h(
    "ol.clues",
    captions.clues[side].map((text) => h("li", text)),
    wrong.length > 0 && h("li.wrong", say("wrong-guesses", { words: wrong })),
  );
}

export function huntPanel(table, side) {
  const { view, names, captions, players } = table;
  const hunt = view.hunts[side];
  const said = [...hunt.clues.map((clue) => clue.arg), ...hunt.wrong];
  return h(
    "section.panel.hunt",
    h("h2", say("hunts-for", { name: teamName(names[side]), other: teamName(names[1 - side]) })),
    hunt.word ? wordCard(hunt.word, "playable") : rack(hunt.rack, captions.marks[side]),
    clues(table, side),
    players[side].bot && glossary(captions, said),
  );
}

/** The meanings of those of these words that a bot used and a child would not know. */
export const glossary = ({ bots_words, meanings }, words) =>
  bots_words
    .filter((word) => words.includes(word) && meanings[word].length > 0)
    .map((word) => h("p.gloss", { lang: "fa", dir: "rtl" }, h("b", word), ": ", meanings[word][0].text));

export const bothHunts = (table) =>
  h(
    ".hunts",
    SIDES.map((side) => huntPanel(table, side)),
  );
