// The word judge, and the house list that the host can change from it.

import { h } from "../core/dom.js";
import { post, send } from "../core/link.js";
import { draft, openSheet, state } from "../core/store.js";
import { say } from "../core/words.js";
import { button, confirmFirst, field, form, note, submitButton } from "../parts/controls.js";
import { modelNote, senseList, wordCard } from "../parts/meanings.js";
import { GAMES } from "./games.js";

const typed = () => draft("judged", "");
// A verdict belongs to the word that is in the box, and goes as soon as that changes.
const verdict = () => draft("ruling", null, typed().value);

async function judge(word) {
  typed().set(word);
  const answer = await post("/judge", { word });
  if (typed().value === word) verdict().set(answer);
}

export function openJudge(word = "") {
  typed().set(word);
  verdict().set(null);
  openSheet(judgeSheet);
  if (word) judge(word);
  else document.querySelector("#sheet input").focus();
}

function judgeSheet() {
  const word = typed();
  const ruling = verdict().value;
  const submit = () => {
    // The keyboard would hide the answer.
    document.activeElement?.blur();
    judge(word.value);
  };
  return {
    title: say("web.judge"),
    body: [
      form(
        submit,
        field(say("web.judge-which"), word, { enterkeyhint: "search", lang: "fa", dir: "rtl" }),
        !ruling && submitButton(say("web.judge-it"), word.value.trim() !== ""),
      ),
      h(".answer", { role: "status" }, ruling ? answer(ruling) : note(say("web.judge-is-private"))),
      button("quiet", say("web.house-list"), openHouseList, { "data-do": "house-list" }),
    ],
  };
}

function answer({ error, result, word, sentence, notes, suggestions, senses, may_allow, allowed }) {
  if (error) return h("p.refusal", error);
  const { host } = state.you;
  return wordCard(
    word,
    result,
    h("p.lead", sentence),
    may_allow &&
      host &&
      button("", say("web.keep-word"), () => allowWord(word, () => openJudge(word)), { "data-do": "keep" }),
    notes.map(note),
    senseList(senses),
    modelNote(senses),
    suggestions.length > 0 && [
      note(say("web.did-you-mean")),
      h(
        ".wrap",
        suggestions.map((other) => button("small", other, () => judge(other))),
      ),
    ],
    may_allow && !host && note(say("web.host-can-keep")),
    allowed && host && dropButton(word, () => openJudge(word)),
  );
}

/** Asks first, since everyone is told. `back` returns to where the host was. */
export function allowWord(word, back = () => {}) {
  const { game, view } = state;
  const isSecret = game && GAMES[game.name]?.isOwnSecret?.(view, word);
  const detail = [isSecret && h("p.refusal", say("web.keep-reveals")), note(say("web.keep-means"))];
  const allow = async () => (await send("keep-word", { word })) && !state.game?.outcome && back();
  confirmFirst(say("web.keep-question", { word }), detail, say("web.keep-confirm"), allow);
}

function dropButton(word, back) {
  const drop = async () => (await send("drop-word", { word })) && back();
  const ask = () => confirmFirst(say("web.drop-question", { word }), "", say("web.drop-word"), drop, back);
  return button("small", say("web.drop-word"), ask, { "data-do": "drop-word" });
}

async function openHouseList() {
  const list = draft("house-list", null);
  list.set(null);
  const row = (word) =>
    h("li.member", h("span.words", h("b", { lang: "fa" }, word)), state.you.host && dropButton(word, openHouseList));
  const body = ({ error, words, more }) => {
    if (error) return h("p.refusal", error);
    if (!words.length) return note(say("web.house-empty"));
    return [h("ul.members.house-list", words.map(row)), more > 0 && note(say("web.house-more", { count: more }))];
  };
  openSheet(() => ({ title: say("web.house-list"), body: list.value && body(list.value) }));
  list.set(await post("/house", {}));
}
