// What the server last sent, and what this phone has half done.

export const state = {
  you: null,
  room: null,
  lobby: null,
  game: null,
  view: {},
  story: [],
  // "connecting", "open", "lost", or "refused" with `refusal` saying why.
  link: "connecting",
  refusal: "",
  // A function that gives the open sheet's title and body.
  sheet: null,
};

let draw = () => {};
const drafts = new Map();

export const drawWith = (drawer) => (draw = drawer);
export const redraw = () => draw();
export const me = () => state.room.members.find((member) => member.id === state.you.id);

/** Something being typed or picked. It starts afresh whenever `scope` changes. */
export function draft(name, initial, scope = "") {
  if (drafts.get(name)?.scope !== scope) drafts.set(name, { scope, value: initial });
  const kept = drafts.get(name);
  return {
    name,
    get value() {
      return kept.value;
    },
    set(value) {
      kept.value = value;
      redraw();
    },
  };
}

// The second tap of a double tap must not land on whatever has just appeared under the finger.
const SETTLE_MS = 350;
let settleTimer;

export const isSettling = () => document.body.classList.contains("settling");

export function settle() {
  document.body.classList.add("settling");
  clearTimeout(settleTimer);
  settleTimer = setTimeout(() => document.body.classList.remove("settling"), SETTLE_MS);
}

export function openSheet(sheet) {
  if (sheet) settle();
  state.sheet = sheet;
  redraw();
}

export const closeSheet = () => openSheet(null);

let toastTimer;

export function toast(text) {
  const element = document.getElementById("toast");
  // An open dialog covers, and silences, everything outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(element);
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.textContent = ""), 3000 + 50 * text.length);
}

/** Browsers may forbid storage. The page then works until it is reloaded. */
export function stored(storage, name, value) {
  try {
    if (value === undefined) return window[storage].getItem(name);
    window[storage].setItem(name, value);
  } catch {
    return null;
  }
  return value;
}
