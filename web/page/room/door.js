// Before a phone is at the table: its name, or the wait for someone's consent.

import { h } from "../core/dom.js";
import { forgetSeat, isAnotherPlayer, tokenOf } from "../core/identity.js";
import { join, send, sitAs } from "../core/link.js";
import { button, field, form, note, submitButton } from "../parts/controls.js";
import { draft, redraw, state, stored } from "../core/store.js";
import { say } from "../core/words.js";

export const watching = () => draft("watching", false);

const arch = (...body) =>
  h(
    "main.door",
    h(
      ".arch",
      h("img.mark", { src: "/art/mark.svg", alt: "" }),
      h("h1", { tabindex: -1 }, say("web.title")),
      h("p", say("web.motto")),
    ),
    h(".panel", body),
  );

export const notice = (text) => arch(h("p.lead", { role: "status" }, text));

export function door() {
  if (state.you.asking) {
    return arch(
      h("p.lead", { role: "status" }, say("web.asking-host", { name: state.you.asking })),
      button("", say("web.cancel"), () => send("leave")),
    );
  }
  const name = draft("name", isAnotherPlayer ? "" : (stored("localStorage", "name") ?? ""));
  const refusal = draft("join-refusal", null, name.value);
  const busy = draft("joining", false);
  const enter = async (typed, returning = false) => {
    if (busy.value) return;
    busy.set(true);
    const answer = await join(typed, returning);
    refusal.set(answer.error ? answer : null);
    // The button stays off until the table's own news replaces this screen.
    setTimeout(() => busy.set(false), answer.error ? 0 : 1000);
    redraw();
  };
  const free = state.room.members.filter((member) => member.free);
  const onThisDevice = state.room.members.filter((member) => member.away && tokenOf(member.name));
  const goOnAs = ({ name }) => {
    sitAs(tokenOf(name));
    // It is remembered again if the table still knows it.
    forgetSeat(name);
  };
  return arch(
    state.you.dropped && h("p.refusal", { role: "alert" }, say(`web.dropped-${state.you.dropped}`)),
    onThisDevice.map((member) =>
      button("primary", say("web.go-on-as", { name: member.name }), () => goOnAs(member), { "data-do": "go-on-as" }),
    ),
    free.length > 0 && [
      h("h2", say("web.which-are-you")),
      h(
        ".wrap",
        free.map((member) => button("primary", member.name, () => enter(member.name), { "data-do": "claim" })),
      ),
    ],
    form(
      () => enter(name.value),
      field(say(free.length ? "web.other-name" : "web.your-name"), name, { enterkeyhint: "go", maxlength: 30 }),
      refusal.value && h("p.refusal", { role: "alert" }, refusal.value.error),
      refusal.value?.key === "web.name-taken" &&
        button("", say("web.that-is-me"), () => enter(name.value, true), { "data-do": "returning" }),
      submitButton(say("web.join"), !busy.value),
    ),
    state.game && !free.length && note(say("web.game-under-way")),
    button("quiet", say("web.just-watch"), () => watching().set(true), { "data-do": "watch" }),
  );
}
