// The small pieces that every screen is made of.

import { h } from "../core/dom.js";
import { icon } from "./icons.js";
import { closeSheet, openSheet } from "../core/store.js";
import { say, shown } from "../core/words.js";

const HUES = 8;

export const button = (look, label, onclick, more = {}) =>
  h("button.button", { type: "button", class: look, onclick, ...more }, label);

export const iconButton = (name, label, onclick, more = {}) =>
  h("button.icon-button", { type: "button", onclick, "aria-label": label, title: label, ...more }, icon(name));

export const panel = (title, ...body) => h("section.panel", title && h("h2", title), body);

/** A command at the end of a note gets its own line, left to right. */
export function note(text) {
  const [sentence, command] = text ? text.split(/ (?=dorehami )/) : [];
  return sentence && h("p.note", sentence, command && h("code", { dir: "ltr" }, command));
}

export const tag = (label, look) => h("span.tag", { class: look }, label);
export const teamName = (name) => name.split("+").join(" + ");
export const nameOf = (name) => h("bdi.name", teamName(name));

/** What the table is doing now. It takes the focus when the phase changes. */
export const headline = (title, detail, yours = false) =>
  h("header.headline", { class: yours && "yours" }, h("h1", { tabindex: -1 }, title), detail && h("p", detail));

/** The main action stays under the thumb while the cards scroll. */
export const dock = (...buttons) => h(".dock", buttons);

export function avatar(name, number, bot = false) {
  const face = bot ? icon("bot") : [...name][0];
  return h("span.avatar", { class: `hue-${number % HUES}`, "aria-hidden": true }, face);
}

export function toggle(label, detail, on, change, disabled = false) {
  const attributes = { type: "button", role: "switch", "aria-checked": on, disabled, onclick: () => change(!on) };
  return h("button.toggle", attributes, h("span.words", h("b", label), detail && h("small", detail)), h("span.knob"));
}

/** One of a few. `options` is a list of [value, label]. */
export function segments(label, options, chosen, change, disabled = false) {
  const one = ([value, text]) =>
    h("button", { type: "button", "aria-pressed": value === chosen, disabled, onclick: () => change(value) }, text);
  return h(".choice", h("b", label), h(".segments", { role: "group", "aria-label": label }, options.map(one)));
}

/** Which cards a game is played with. `words` is that game's section of the wording. */
export function deckChoice(words, { choices, offer, choose, locked }) {
  const decks = offer.decks.map((deck) => [deck, words(`deck-${deck}`)]);
  return [
    segments(words("deck"), decks, choices.deck, (deck) => choose({ deck }), locked),
    choices.deck === "real"
      ? note(words("real-means"))
      : !locked && !offer.decks.includes("own") && note(words("own-deck-how")),
  ];
}

export function stepper(label, count, most, change) {
  return h(
    ".stepper",
    { role: "group", "aria-label": label },
    h("b", label),
    iconButton("minus", say("web.fewer"), () => change(count - 1), { disabled: count === 0 }),
    h("output", shown(count)),
    iconButton("plus", say("web.more"), () => change(count + 1), { disabled: count >= most, "data-do": "more" }),
  );
}

/** A text box over a draft. The browser is asked not to correct or remember what is typed: it may be a secret. */
export function field(label, text, more = {}) {
  const plain = { autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: "false", maxlength: 200 };
  const oninput = (event) => text.set(event.target.value);
  const input = h("input", { type: "text", name: text.name, value: text.value, oninput, ...plain, ...more });
  return h("label.field", { "data-key": text.name }, h("span", label), input);
}

export function form(submit, ...body) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form.stack", { onsubmit }, body);
}

export const submitButton = (label, enabled = true, more = {}) =>
  button("primary", label, null, { type: "submit", disabled: !enabled, "data-do": "submit", ...more });

/** A sheet's title and body that ask before something that cannot be taken back. */
export function confirmation(question, detail, label, action, cancel = closeSheet) {
  const agree = () => {
    closeSheet();
    action();
  };
  const answers = [
    button("danger", label, agree, { "data-do": "confirm" }),
    button("", say("web.cancel"), cancel, { "data-do": "cancel" }),
  ];
  return { title: question, body: [typeof detail === "string" ? note(detail) : detail, h(".row", answers)] };
}

export const confirmFirst = (...parts) => openSheet(() => confirmation(...parts));

/** The list with `item` taken out, or put in. At the limit, the oldest choice makes room. */
export const toggled = (list, item, limit = Infinity) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item].slice(-limit);
