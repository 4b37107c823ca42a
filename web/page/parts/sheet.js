// The sheet that slides over the page. The browser's Back closes it, as does a tap beside it.

import { h, patch } from "../core/dom.js";
import { closeSheet, isSettling, state } from "../core/store.js";
import { say } from "../core/words.js";
import { iconButton } from "./controls.js";

const dialog = document.getElementById("sheet");
const backdrop = document.getElementById("backdrop");
const content = dialog.appendChild(h(".sheet"));
let goingBack = false;

export const isSheetOpen = () => dialog.hasAttribute("open");

/** `sheet` is a title and a body, or nothing. `urgent` is shown above it, since the sheet hides the page. */
export function drawSheet(sheet, urgent) {
  if (sheet) {
    const close = iconButton("close", say("web.close"), closeSheet, { "data-do": "close" });
    patch(content, h("header", h("h2", { id: "sheet-title" }, sheet.title), close), urgent, h(".stack", sheet.body));
  }
  if (Boolean(sheet) !== isSheetOpen()) (sheet ? show : hide)();
  followWithHistory();
}

function show() {
  if (dialog.showModal) return dialog.showModal();
  dialog.setAttribute("open", "");
  backdrop.hidden = false;
}

function hide() {
  if (dialog.close) dialog.close();
  dialog.removeAttribute("open");
  backdrop.hidden = true;
  document.body.append(document.getElementById("toast"));
  // The sheet may have shown a secret, and the next one starts at its top.
  patch(content);
}

/** An open sheet has an entry of its own in the history. */
function followWithHistory() {
  if (goingBack || isSheetOpen() === (history.state === "sheet")) return;
  if (isSheetOpen()) return history.pushState("sheet", "");
  goingBack = true;
  history.back();
}

history.scrollRestoration = "manual";
if (history.state === "sheet") history.replaceState(null, "");
window.addEventListener("popstate", () => {
  const byThePlayer = !goingBack;
  goingBack = false;
  if (byThePlayer) closeSheet();
  else followWithHistory();
});
dialog.addEventListener("close", () => !isSheetOpen() && state.sheet && closeSheet());
for (const beside of [dialog, backdrop]) {
  beside.addEventListener("click", (event) => event.target === beside && !isSettling() && closeSheet());
}
