// The bar at the top, and the light or dark theme that it switches.

import { h } from "../core/dom.js";
import { isTelevision, linkTo } from "../core/identity.js";
import { me, openSheet, redraw, state, stored } from "../core/store.js";
import { say } from "../core/words.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { watching } from "./door.js";
import { openJudge } from "./judge.js";
import { peopleSheet } from "./people.js";
import { rulesSheet } from "./sheets.js";

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export function bar() {
  const tool = (name, label, onclick) =>
    h("button.tool", { type: "button", onclick, "data-do": name }, icon(name), h("span", say(label)));
  return h(
    "header.bar",
    h("img.mark", { src: "/art/mark.svg", alt: "" }),
    h("b.brand", say(state.game ? `${state.game.name}.title` : "web.title")),
    isTelevision
      ? h("a.button.small", { href: linkTo(), "data-do": "play-here" }, icon("laptop"), say("web.play-here"))
      : !me() && button("small", say("web.join-short"), () => watching().set(false)),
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

function applyTheme(theme = stored("localStorage", "theme")) {
  root.dataset.theme = theme ?? (prefersDark.matches ? "dark" : "light");
  redraw();
}

function switchTheme() {
  const theme = root.dataset.theme === "dark" ? "light" : "dark";
  stored("localStorage", "theme", theme);
  applyTheme(theme);
}

applyTheme();
// Safari before 14 has no other way to listen.
prefersDark.addListener(() => applyTheme());
