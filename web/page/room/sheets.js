// The sheets that are always at hand: the word judge, the rules and the story so far.

import { h } from "../core/dom.js";
import { post, send } from "../core/link.js";
import { button, field, form, note, submitButton } from "../parts/controls.js";
import { draft, openSheet, state } from "../core/store.js";
import { say } from "../core/words.js";

async function judge(word) {
  draft("judged", "").set(word);
  draft("ruling", null).set(await post("/judge", { word }));
}

const keep = async (word) => (await send("keep-word", { word })) && judge(word);

export function openJudge(word = "") {
  draft("judged", "").set(word);
  draft("ruling", null).set(null);
  openSheet(judgeSheet);
  if (word) judge(word);
  else document.querySelector("#sheet input").focus();
}

function judgeSheet() {
  const word = draft("judged", "");
  const ruling = draft("ruling", null).value;
  return {
    title: say("web.judge"),
    body: [
      form(
        () => judge(word.value),
        field(say("web.judge-which"), word, { enterkeyhint: "search", lang: "fa", dir: "rtl" }),
        submitButton(say("web.judge-it"), word.value.trim() !== ""),
      ),
      h(".answer", { role: "status" }, ruling ? verdict(ruling) : note(say("web.judge-is-private"))),
    ],
  };
}

function verdict({ error, result, word, sentence, notes, suggestions }) {
  if (error) return h("p.refusal", error);
  return h(
    ".ruling",
    { class: result },
    h("b.word", { lang: "fa" }, word),
    h("p.lead", sentence),
    notes.map(note),
    suggestions.length > 0 && [
      note(say("web.did-you-mean")),
      h(
        ".wrap",
        suggestions.map((other) => button("small", other, () => judge(other))),
      ),
    ],
    state.you.host &&
      result !== "playable" &&
      button("quiet", say("web.keep-word"), () => keep(word), { "data-do": "keep" }),
  );
}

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
