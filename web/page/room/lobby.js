// Between games: the game, its choices, and who sits where. Everyone sees them, and the host changes them.

import { h } from "../core/dom.js";
import { GAMES } from "./games.js";
import { icon } from "../parts/icons.js";
import { invitation } from "./invite.js";
import { isTelevision } from "../core/identity.js";
import { send } from "../core/link.js";
import { button, dock, headline, iconButton, note, panel, stepper, toggle } from "../parts/controls.js";
import { memberRow } from "./people.js";
import { startWithThoseHere } from "./start.js";
import { me, openSheet, state } from "../core/store.js";
import { say } from "../core/words.js";

export function lobby() {
  const { lobby, you, room } = state;
  const hosts = room.members.filter((member) => member.host).map((member) => member.name);
  const waiting = hosts.length ? say("web.host-is-choosing", { name: hosts }) : say("web.first-is-host");
  const invite = () => openSheet(() => ({ title: say("web.invite"), body: invitation() }));
  const openChoices = () => openSheet(() => state.lobby && { title: say("web.choices"), body: choices() });
  const start = () => startWithThoseHere(() => send("start"));
  return h(
    "main.lobby",
    h(
      ".stage",
      headline(say("web.what-to-play"), you.host && !isTelevision ? say("web.you-are-host") : waiting),
      h(".games", { role: "group", "aria-label": say("web.what-to-play") }, lobby.games.map(gameCard)),
      panel(
        say("web.players"),
        lobby.teams ? sides() : seats(),
        onlookers(),
        !isTelevision && button("", [icon("plus"), say("web.invite")], invite, { "data-do": "invite" }),
      ),
    ),
    h(
      "aside.aside",
      isTelevision ? panel("", invitation()) : h("section.panel.choices", h("h2", say("web.choices")), choices()),
      you.host &&
        dock(
          lobby.obstacle && h("p.obstacle", { role: "status" }, lobby.obstacle),
          isTelevision && button("", say("web.choices"), openChoices, { "data-do": "choices" }),
          button("primary", say("web.start", { game: say(`${lobby.game}.title`) }), start, {
            disabled: Boolean(lobby.obstacle),
            "data-do": "start",
          }),
        ),
    ),
  );
}

function choices() {
  const { lobby, you } = state;
  const choose = (choices) => send("choose-game", { game: lobby.game, choices });
  return GAMES[lobby.game]?.choices({ ...lobby, choose, locked: !you.host });
}

function gameCard({ name, least, most }) {
  const attributes = {
    type: "button",
    "aria-pressed": name === state.lobby.game,
    "data-game": name,
    // A card looks the same to everyone, so a guest who taps one is told who chooses.
    onclick: () => send("choose-game", { game: name }),
  };
  return h(
    "button.game-card",
    attributes,
    h("img", { src: `/games/${name}/cover.svg`, alt: "" }),
    h("b", say(`${name}.title`)),
    h("small", least === most ? say("web.two-sides") : say("web.seat-range", { least, most })),
    h("span.pitch", say(`web-${name}.pitch`)),
  );
}

const mayPlace = (member) => state.you.host || member.id === state.you.id;

function place(member, change) {
  return send("place", { member: member.id, playing: member.playing, side: member.side, ...change });
}

function seats() {
  const { members } = state.room;
  const playing = members.filter((member) => member.playing);
  const swap = (one, other) =>
    send("arrange", {
      members: members.map((member) => (member === one ? other : member === other ? one : member).id),
    });
  const mover = (member, name, neighbour) =>
    iconButton(name, say(`web.move-${name}`, { name: member.name }), () => swap(member, neighbour), {
      disabled: !neighbour,
      "data-do": name,
    });
  const row = (member, at) =>
    memberRow(
      member,
      state.you.host && !isTelevision && [mover(member, "up", playing[at - 1]), mover(member, "down", playing[at + 1])],
    );
  const bots = members.filter((member) => member.bot).length;
  return [
    playing.length ? h("ol.members", playing.map(row)) : note(say("web.nobody-yet")),
    state.you.host && [
      playing.length > 1 && !isTelevision && note(say("web.seating-order")),
      stepper(say("web.bots"), bots, state.lobby.most_bots, (count) => send("set-bots", { count })),
    ],
  ];
}

function sides() {
  const side = (number) => {
    const team = state.room.members.filter((member) => member.playing && !member.bot && member.side === number);
    const crossing = (member) =>
      mayPlace(member) &&
      iconButton("swap", say("web.change-side", { name: member.name }), () => place(member, { side: 1 - number }), {
        "data-do": "cross",
      });
    return h(
      "section.side",
      { class: `side-${number}` },
      h("h3", say(`web.side-${number}`)),
      team.length
        ? h(
            "ul.members",
            team.map((member) => memberRow(member, crossing(member))),
          )
        : h("p.note.with-icon", icon("bot"), say("web.bot-takes-side")),
    );
  };
  return h(".sides", side(0), side(1));
}

function onlookers() {
  const watching = state.room.members.filter((member) => !member.playing);
  const seat = (member) =>
    mayPlace(member) && button("small", say("web.deal-in"), () => place(member, { playing: true }));
  return [
    watching.length > 0 && [
      h("h3", say("web.watching")),
      h(
        "ul.members.onlookers",
        watching.map((member) => memberRow(member, seat(member))),
      ),
    ],
    me() && toggle(say("web.i-play"), "", me().playing, (playing) => place(me(), { playing })),
  ];
}
