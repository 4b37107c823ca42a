// Amirza's racks, and the word that is built by tapping one or by typing.

import { h } from "../../core/dom.js";
import { field, iconButton } from "../../parts/controls.js";
import { section } from "../../core/words.js";

const say = section("web-amirza");

// Only for dimming the tiles under a typed word. Whether a word can be built is for the server to say.
const TYPED_AS = { آ: "ا", أ: "ا", إ: "ا", ؤ: "و", ئ: "ی", ي: "ی", ك: "ک", ة: "ه" };
const tilesOf = (word) => [...word].map((letter) => TYPED_AS[letter] ?? letter);

function marked(letter, hunt) {
  const mark = hunt?.ruled_in.includes(letter) ? "in" : hunt?.ruled_out.includes(letter) ? "out" : null;
  return { class: mark, "aria-label": mark && say(`tile-${mark}`, { letter }) };
}

export const rack = (letters, hunt) =>
  h(
    "ul.rack",
    { lang: "fa", dir: "rtl" },
    [...letters].map((letter) => h("li.tile", marked(letter, hunt), letter)),
  );

export function letterPicker(letters, hunt, picked) {
  const tile = (letter) =>
    h(
      "button.tile",
      {
        type: "button",
        ...marked(letter, hunt),
        "aria-pressed": picked.value === letter,
        onclick: () => picked.set(letter),
      },
      letter,
    );
  return h(".rack", { lang: "fa", dir: "rtl" }, [...letters].map(tile));
}

/** `word` is a draft. `hunt`, if given, marks the tiles that its clues have ruled in or out. */
export function builder(table, label, letters, word, hunt) {
  const order = table.lasting("order", [...letters], letters);
  const tapped = table.lasting("tapped", [], letters);
  const used = usedPlaces(order.value, word.value, tapped.value);
  const tap = (place) => {
    const typed = [...word.value];
    if (used.has(place)) typed.splice(used.get(place), 1);
    else typed.push(order.value[place]);
    tapped.set(used.has(place) ? [...used.keys()].filter((other) => other !== place) : [...used.keys(), place]);
    word.set(typed.join(""));
  };
  const tile = (letter, place) =>
    h(
      "button.tile",
      { type: "button", ...marked(letter, hunt), "aria-pressed": used.has(place), onclick: () => tap(place) },
      letter,
    );
  const erase = () => word.set([...word.value].slice(0, -1).join(""));
  return h(
    ".builder",
    h(
      ".slate",
      iconButton("shuffle", say("shuffle"), () => order.set(shuffled(order.value))),
      field(label, word, { lang: "fa", dir: "rtl", placeholder: say("tap-tiles"), maxlength: 30 }),
      iconButton("erase", say("erase"), erase, { disabled: !word.value }),
    ),
    h(".rack", { lang: "fa", dir: "rtl" }, order.value.map(tile)),
  );
}

/** For each tile in use, its place on the rack and in the word. Of two equal tiles, the one that was tapped is used. */
function usedPlaces(order, word, tapped) {
  const used = new Map();
  tilesOf(word).forEach((letter, at) => {
    const place = [...tapped, ...order.keys()].find((other) => order[other] === letter && !used.has(other));
    if (place !== undefined) used.set(place, at);
  });
  return used;
}

const shuffled = (list) =>
  list
    .map((item) => [Math.random(), item])
    .sort(([one], [other]) => one - other)
    .map(([, item]) => item);
