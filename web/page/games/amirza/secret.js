// The start of a hand of Amirza: the cards on a real table, the rack, and the secret.

import { h } from "../../core/dom.js";
import { say as sayKey, section } from "../../core/words.js";
import { button, dock, field, form, headline, note, panel, submitButton } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { senseList, wordCard } from "../../parts/meanings.js";
import { openJudge } from "../../room/judge.js";
import { lastHand } from "./ending.js";
import { hintsShown, hintsToPick } from "./hints.js";
import { SIDES, builder } from "./tiles.js";

const say = section("web-amirza");

export function layingCards(table) {
  if (!table.asked) return [headline(say("laying-cards")), hintsShown(table.captions.cards)];
  const picked = table.draft("laid", []);
  const lay = () => table.act("lay-cards", { cards: picked.value });
  return [
    headline(say("lay-cards"), say("lay-cards-how"), true),
    hintsToPick(table.captions.cards, picked.value, picked.set),
    dock(
      button("primary", say("these-cards", { count: picked.value.length }), lay, {
        disabled: !picked.value.length,
        "data-do": "lay",
      }),
    ),
  ];
}

export function secrets(table) {
  const { view, due, names } = table;
  const unready = SIDES.filter((side) => !view.hunts[side].ready).map((side) => names[side]);
  const changing = table.draft("changing", null);
  const step = { rack: typingRack, secret: buildingSecret, keep: keepingSecret }[changing.value ?? due];
  return [
    step
      ? step(table, changing)
      : [headline(say("making-secrets"), sayKey("web.waiting-for", { name: unready })), ownSecret(table)],
    view.results.length > 0 && !step && lastHand(table),
    panel(say("cards"), hintsShown(table.captions.cards)),
  ];
}

const cancel = (changing) =>
  changing.value && button("", sayKey("web.cancel"), () => changing.set(null), { "data-do": "cancel" });

function typingRack(table, changing) {
  const tiles = table.draft("rack", "");
  return [
    headline(say("type-rack"), sayKey("amirza.help-rack"), true),
    panel(
      "",
      form(
        () => table.act("take-rack", { tiles: tiles.value }),
        field(say("your-tiles"), tiles, { lang: "fa", dir: "rtl" }),
        dock(h(".row", submitButton(say("these-tiles"), tiles.value !== ""), cancel(changing))),
      ),
    ),
  ];
}

function buildingSecret(table, changing) {
  const word = table.draft("secret", "");
  const propose = () => table.act("propose", { word: word.value });
  return [
    headline(say("make-secret"), sayKey("amirza.help-secret"), true),
    panel(
      "",
      form(
        propose,
        builder(table, say("your-secret"), table.view.own.rack, word),
        dock(h(".row", submitButton(say("check-secret"), word.value !== ""), cancel(changing))),
      ),
      table.view.referee && button("quiet", say("retype-rack"), () => changing.set("rack")),
    ),
  ];
}

function keepingSecret({ view, captions, act }, changing) {
  const { word, playable, barred } = view.own.draft;
  return [
    headline(say("keep-question"), "", true),
    wordCard(
      word,
      playable ? "playable" : !barred && "undecided",
      h("p", playable ? say("secret-is-good") : captions.rulings.draft),
      !playable && note(barred ? sayKey("amirza.bot-needs-known-word") : say("secret-is-risky")),
      senseList(captions.meanings[word], 2),
    ),
    !playable && button("quiet", [icon("scales"), sayKey("web.judge")], () => openJudge(word), { "data-do": "judge" }),
    dock(
      h(
        ".row",
        !barred && button(playable ? "primary" : "", say("keep-secret"), () => act("keep"), { "data-do": "keep" }),
        button(playable ? "" : "primary", say("another-word"), () => changing.set("secret"), { "data-do": "change" }),
      ),
    ),
  ];
}

export function ownSecret(table) {
  if (!table.view.own?.secret) return null;
  const show = () =>
    table.sheet(
      ({ view }) => view.own?.secret && { title: say("your-secret"), body: wordCard(view.own.secret, "playable") },
    );
  return button("", [icon("eye"), say("show-secret")], show, { "data-do": "peek" });
}
