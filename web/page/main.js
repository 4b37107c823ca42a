// The page: take the server's news, and draw whichever screen it calls for.

import { h, patch } from "./core/dom.js";
import { fitTelevision } from "./core/fit.js";
import { isTelevision, rememberSeat } from "./core/identity.js";
import { listen } from "./core/link.js";
import { clearError, drawWith, me, state, toast } from "./core/store.js";
import { loadWording, say } from "./core/words.js";
import { drawSheet, isSheetOpen } from "./parts/sheet.js";
import { banners, requests } from "./room/banners.js";
import { bar } from "./room/bar.js";
import { door, notice, watching } from "./room/door.js";
import { loadGames } from "./room/games.js";
import { lobby } from "./room/lobby.js";
import { play } from "./room/play.js";

const page = document.getElementById("page");
const spoken = document.getElementById("spoken");
let scene = "";

function onNews({ story, view, ...parts }) {
  const { game: before, room: roomBefore, you: youBefore } = state;
  Object.assign(state, parts, { link: "open", view: { ...state.view, ...view } });
  if (story) state.story = [...state.story.slice(0, story.from), ...story.lines];
  if (story?.from) speak(story.lines.map(([text]) => text));
  if (parts.you && me()) rememberSeat(me().name);
  const { game, room, you } = state;
  const due =
    game?.asked && !game.asked.optional && (game.match !== before?.match || game.asked.id !== before.asked?.id);
  const newScreen =
    game?.match !== before?.match || Boolean(game?.outcome) !== Boolean(before?.outcome) || you.id !== youBefore?.id;
  if (newScreen) state.sheet = null;
  draw();
  const [number, announcement] = room.notice;
  if (roomBefore && announcement && number !== roomBefore.notice[0] && !you.dropped) toast(announcement, "news");
  if (due || newScreen) callAttention(due && !(before?.asked && !before.asked.optional));
}

function speak(lines) {
  spoken.append(...lines.map((text) => h("p", text)));
  while (spoken.children.length > 40) spoken.firstChild.remove();
}

function callAttention(buzz) {
  if (buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  // Someone who is typing, as in the race, keeps their place.
  if (isSheetOpen() || document.activeElement?.nodeName === "INPUT") return;
  window.scrollTo(0, 0);
  page.querySelector("h1")?.focus({ preventScroll: true });
}

function screen() {
  if (state.link === "refused") return notice(state.refusal);
  if (!state.room) return notice(say(state.link === "lost" ? "web.reconnecting" : "web.connecting"));
  if (!me() && !isTelevision && !watching().value) return [banners(), door()];
  return [bar(), banners(), state.game ? play() : lobby()];
}

function draw() {
  patch(page, screen());
  const heading = `${state.game?.match}/${page.querySelector("h1")?.textContent}`;
  if (heading !== scene) clearError();
  scene = heading;
  fitTelevision(scene);
  const sheet = state.link !== "refused" && state.sheet?.();
  if (!sheet) state.sheet = null;
  drawSheet(sheet, sheet && h(".banners", requests()));
}

function start() {
  drawWith(draw);
  draw();
  listen(onNews);
}

window.addEventListener("resize", () => fitTelevision());
document.fonts.ready.then(() => fitTelevision());
document.documentElement.classList.toggle("tv", isTelevision);
if (window.understandsThePage) {
  Promise.all([loadWording(), loadGames()]).then(start, () => setTimeout(() => location.reload(), 2000));
}
