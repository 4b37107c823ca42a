// The page: take the server's news, and draw whichever screen it calls for.

import { h, patch } from "./core/dom.js";
import { door, notice, watching } from "./room/door.js";
import { icon } from "./parts/icons.js";
import { isTelevision, listen } from "./core/link.js";
import { loadGames } from "./room/games.js";
import { lobby } from "./room/lobby.js";
import { button, iconButton } from "./parts/controls.js";
import { banners, peopleSheet } from "./room/people.js";
import { play } from "./room/play.js";
import { openJudge, rulesSheet } from "./room/sheets.js";
import { closeSheet, drawWith, isSettling, me, openSheet, state, stored } from "./core/store.js";
import { loadWording, say } from "./core/words.js";

const root = document.documentElement;
const page = document.getElementById("page");
const sheet = document.getElementById("sheet");
const sheetContent = sheet.appendChild(h(".sheet"));
const spoken = document.getElementById("spoken");
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function onNews({ story, view, ...parts }) {
  const before = state.game;
  Object.assign(state, parts, { link: "open", view: { ...state.view, ...view } });
  if (story) state.story = [...state.story.slice(0, story.from), ...story.lines];
  if (story?.from) speak(story.lines.map(([text]) => text));
  const { game } = state;
  const due =
    game?.asked && !game.asked.optional && (game.match !== before?.match || game.asked.id !== before.asked?.id);
  const newScreen = game?.match !== before?.match || Boolean(game?.outcome) !== Boolean(before?.outcome);
  if (newScreen) state.sheet = null;
  draw();
  if (due || newScreen) callAttention(due && !(before?.asked && !before.asked.optional));
}

function speak(lines) {
  spoken.append(...lines.map((text) => h("p", text)));
  while (spoken.children.length > 40) spoken.firstChild.remove();
}

function callAttention(buzz) {
  if (buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  if (sheet.open) return;
  window.scrollTo(0, 0);
  page.querySelector("h1")?.focus({ preventScroll: true });
}

function screen() {
  if (state.link === "refused") return notice(state.refusal);
  if (!state.room) return notice(say(state.link === "lost" ? "web.reconnecting" : "web.connecting"));
  if (!me() && !isTelevision && !watching().value) return [banners(), door()];
  return [bar(), banners(), state.game ? play() : lobby()];
}

function bar() {
  const tool = (name, label, onclick) =>
    h("button.tool", { type: "button", onclick, "data-do": name }, icon(name), h("span", say(label)));
  return h(
    "header.bar",
    h("img.mark", { src: "/art/mark.svg", alt: "" }),
    h("b.brand", say(state.game ? `${state.game.name}.title` : "web.title")),
    !me() && !isTelevision && button("small", say("web.join-short"), () => watching().set(false)),
    h(
      "nav",
      { "aria-label": say("web.tools") },
      tool("scales", "web.judge-short", () => openJudge()),
      tool("book", "web.rules", () => openSheet(rulesSheet)),
      tool("people", "web.people-short", () => openSheet(peopleSheet)),
      tool("moon", root.dataset.theme === "dark" ? "web.to-light" : "web.to-dark", switchTheme),
    ),
  );
}

function draw() {
  patch(page, screen());
  fitTelevision();
  const open = state.link !== "refused" && state.sheet?.();
  if (!open) {
    state.sheet = null;
    return sheet.hasAttribute("open") && closeDialog();
  }
  const close = iconButton("close", say("web.close"), closeSheet, { "data-do": "close" });
  patch(sheetContent, h("header", h("h2", { id: "sheet-title" }, open.title), close), h(".stack", open.body));
  if (!sheet.open) sheet.showModal ? sheet.showModal() : sheet.setAttribute("open", "");
}

/** Nobody scrolls a television, so a crowded screen is drawn smaller. */
function fitTelevision() {
  for (let percent = 115; isTelevision && percent >= 60; percent -= 5) {
    root.style.setProperty("--fit", percent / 100);
    if (root.scrollHeight <= root.clientHeight) return;
  }
}

function closeDialog() {
  sheet.close ? sheet.close() : sheet.removeAttribute("open");
  document.body.append(document.getElementById("toast"));
}

function applyTheme(theme = stored("localStorage", "theme")) {
  root.dataset.theme = theme ?? (prefersDark.matches ? "dark" : "light");
}

function switchTheme() {
  const theme = root.dataset.theme === "dark" ? "light" : "dark";
  stored("localStorage", "theme", theme);
  applyTheme(theme);
  draw();
}

applyTheme();
prefersDark.onchange = () => {
  applyTheme();
  if (state.room) draw();
};
window.addEventListener("resize", fitTelevision);
document.fonts?.ready.then(fitTelevision);
root.classList.toggle("tv", isTelevision);
sheet.addEventListener("close", () => !sheet.open && closeSheet());
sheet.addEventListener("click", (event) => event.target === sheet && !isSettling() && closeSheet());
drawWith(draw);
if (window.understandsThePage)
  Promise.all([loadWording(), loadGames()]).then(
    () => {
      draw();
      listen(onNews);
    },
    () => setTimeout(() => location.reload(), 2000),
  );
