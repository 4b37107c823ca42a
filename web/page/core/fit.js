// Nobody scrolls a television, so a crowded screen is drawn smaller.

import { isTelevision } from "./identity.js";

const LARGEST = 1.15;
const SMALLEST = 0.55;
const root = document.documentElement;
let fit = LARGEST;
let fittedScene = null;

/** The size starts afresh when `scene` changes. A redraw costs one layout, and three at most. */
export function fitTelevision(scene = null) {
  if (!isTelevision) return;
  if (scene === null || scene !== fittedScene) scale(LARGEST);
  fittedScene = scene ?? fittedScene;
  // Smaller text also takes fewer lines, so the first step is less than what the overflow suggests.
  for (const step of [0.6, 1]) {
    const overflow = root.scrollHeight / root.clientHeight;
    if (overflow <= 1 || fit === SMALLEST) return;
    scale(Math.max(SMALLEST, fit / overflow ** step - 0.02));
  }
}

function scale(value) {
  fit = value;
  root.style.setProperty("--fit", value);
}
