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

/** Whether `scope` has stayed the same for this long. The page is redrawn when the time is up. */
export function hasLasted(name, scope, seconds) {
  const timer = draft(name, { started: false, done: false }, scope).value;
  if (!timer.started) {
    timer.started = true;
    setTimeout(() => {
      timer.done = true;
      redraw();
    }, seconds * 1000);
  }
  return timer.done;
}

// The second tap of a double tap must not land on whatever has just appeared under the finger. The whole page
// ignores taps for a moment, and the spot that was tapped does for longer.
const SETTLE_MS = 300;
const SAME_SPOT_MS = 900;
let settleTimer;
let lastTap = null;

document.addEventListener("click", (event) => (lastTap = event.detail ? event : null), true);

export const isSettling = () => document.body.classList.contains("settling");

export function settle() {
  document.body.classList.add("settling");
  clearTimeout(settleTimer);
  settleTimer = setTimeout(() => document.body.classList.remove("settling"), SETTLE_MS);
}

/** Call this when a tap replaces the screen. */
export function guardTap() {
  settle();
  if (!lastTap) return;
  const guard = document.createElement("div");
  guard.className = "tap-guard";
  Object.assign(guard.style, { left: `${lastTap.clientX}px`, top: `${lastTap.clientY}px` });
  document.body.append(guard);
  setTimeout(() => guard.remove(), SAME_SPOT_MS);
  lastTap = null;
}

export function openSheet(sheet) {
  if (sheet) settle();
  clearError();
  state.sheet = sheet;
  redraw();
}

export const closeSheet = () => openSheet(null);

const toastElement = document.getElementById("toast");
let toastTimer;

/** An error, or with the look "news" an announcement. */
export function toast(text, look = "") {
  // An open dialog covers, and silences, everything outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(toastElement);
  Object.assign(toastElement, { textContent: text, className: look });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toastElement.textContent = ""), 3000 + 50 * text.length);
}

/** An error belongs to the screen that it was made on. */
export function clearError() {
  if (!toastElement.className) toastElement.textContent = "";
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
