// Amirza's racks, and the word that is built by tapping one or by typing.

import { h } from "../../core/dom.js";
import { field, iconButton } from "../../parts/controls.js";
import { section } from "../../core/words.js";

const say = section("web-amirza");

export const SIDES = [0, 1];

// Only for matching a typed word with tiles. Whether a word can be built is for the server to say.
const TYPED_AS = { آ: "ا", أ: "ا", إ: "ا", ؤ: "و", ئ: "ی", ي: "ی", ك: "ک", ة: "ه" };
const tileOf = (letter) => TYPED_AS[letter] ?? letter;
export const tilesOf = (word) => [...word.replace(/[\s\u200c]/g, "")].map(tileOf);

/** `mark` is "in", "out" or nothing: what the clues say of this tile. */
const marked = (letter, mark) => ({ class: mark, "aria-label": mark ? say(`tile-${mark}`, { letter }) : null });

export const rack = (letters, marks = []) =>
  h(
    "ul.rack",
    { lang: "fa", dir: "rtl" },
    [...letters].map((letter, place) => h("li.tile", marked(letter, marks[place]), letter)),
  );

export function letterPicker(letters, rackLetters, marks, picked) {
  const tile = (letter) =>
    h(
      "button.tile",
      {
        type: "button",
        ...marked(letter, marks[rackLetters.indexOf(letter)]),
        "aria-pressed": picked.value === letter,
        onclick: () => picked.set(letter),
      },
      letter,
    );
  return h(".rack", { lang: "fa", dir: "rtl" }, [...letters].map(tile));
}

/** `word` is a draft. `marks` has a mark for each of the rack's tiles, which keeps it when they are shuffled. */
export function builder(table, label, letters, word, marks = []) {
  const order = table.lasting("order", [...[...letters].keys()], letters);
  const tapped = table.lasting("tapped", [], letters);
  const used = usedPlaces([...letters], word.value, tapped.value);
  const tap = (place) => {
    const typed = [...word.value];
    if (used.has(place)) typed.splice(used.get(place), 1);
    else typed.push(letters[place]);
    tapped.set(used.has(place) ? [...used.keys()].filter((other) => other !== place) : [...used.keys(), place]);
    word.set(typed.join(""));
  };
  const tile = (place) =>
    h(
      "button.tile",
      {
        type: "button",
        ...marked(letters[place], marks[place]),
        "aria-pressed": used.has(place),
        onclick: () => tap(place),
      },
      letters[place],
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
function usedPlaces(letters, word, tapped) {
  const used = new Map();
  [...word].map(tileOf).forEach((letter, at) => {
    const place = [...tapped, ...letters.keys()].find((other) => letters[other] === letter && !used.has(other));
    if (place !== undefined) used.set(place, at);
  });
  return used;
}

const shuffled = (list) =>
  list
    .map((item) => [Math.random(), item])
    .sort(([one], [other]) => one - other)
    .map(([, item]) => item);
