// What a word means. The server sends each word's senses, and names the source of those that are not ours.

import { h } from "../core/dom.js";
import { say, shown } from "../core/words.js";

/** With `most`, only the first senses, as there is room for beside a game. */
export function senseList(senses = [], most = Infinity) {
  const listed = senses.slice(0, most);
  const sense = ({ text, about, source }, place) =>
    h(
      "li",
      listed.length > 1 && h("b", `${shown(place + 1)}. `),
      about && h("small", h("bdi", about), ": "),
      h("bdi", { lang: "fa" }, text),
      source && h("small.source", " — ", h("bdi", source)),
    );
  return listed.length > 0 && h("ol.senses", { dir: "rtl" }, listed.map(sense));
}

export const modelNote = (senses = []) =>
  senses.some((sense) => !sense.source) && h("small.model-note", say("web.model-written"));

/** A word in large letters, with whatever is said of it. `look` is "playable", "undecided" or "refused". */
export const wordCard = (word, look, ...said) => h(".ruling", { class: look }, h("b.word", { lang: "fa" }, word), said);
