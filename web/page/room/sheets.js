// The sheets that are for reading: the rules and the story so far.

import { h } from "../core/dom.js";
import { openSheet, state } from "../core/store.js";
import { say } from "../core/words.js";

export function rulesSheet() {
  const name = state.game?.name ?? state.lobby.game;
  const paragraphs = say(`${name}.rules`).split("\n").filter(Boolean);
  const isHeading = (text) => text.length < 30 && !/[.؟?!]$/.test(text);
  return {
    title: say("web.rules-of", { game: say(`${name}.title`) }),
    body: h(
      ".prose",
      paragraphs.map((text) => h(isHeading(text) ? "h3" : "p", text)),
    ),
  };
}

export function storyLines(count) {
  const start = Math.max(0, state.story.length - count);
  const line = ([text, tone], at) => h("li", { class: tone, "data-key": start + at }, text);
  return h("ol.story", state.story.slice(start).map(line));
}

export function openStory() {
  openSheet(() => ({ title: say("web.story"), body: storyLines(Infinity) }));
  document.querySelector("#sheet .story li:last-child")?.scrollIntoView();
}
