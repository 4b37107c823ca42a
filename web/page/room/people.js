// Who is here, and the host's powers over them.

import { h } from "../core/dom.js";
import { icon } from "../parts/icons.js";
import { invitation } from "./invite.js";
import { hostToken, isTelevision, linkTo, tokenOf } from "../core/identity.js";
import { send } from "../core/link.js";
import { avatar, button, confirmFirst, nameOf, note, tag, teamName } from "../parts/controls.js";
import { closeSheet, me, openSheet, state } from "../core/store.js";
import { say } from "../core/words.js";

export function memberRow(member, controls) {
  return h(
    "li.member",
    { "data-key": member.id, class: member.away && "away" },
    avatar(member.name, member.id, member.bot),
    h(
      "span.words",
      nameOf(member.name),
      member.id === state.you.id && tag(say("web.you"), "good"),
      member.host && tag(say("web.host"), "gold"),
      member.bot && tag(say("web.bot")),
      member.away && tag(say(member.free ? "web.not-here-yet" : "web.away"), "bad"),
    ),
    controls,
  );
}

export const holders = (seat) => state.room.members.filter((member) => member.seat === seat);
export const isAway = (seat) => !state.game.players[seat].bot && holders(seat).every((member) => member.away);

/** A player keeps the colour that they had in the lobby. */
export function seatAvatar(seat) {
  const { name, bot } = state.game.players[seat];
  const member = state.room.members.find((other) => other.name === name.split("+")[0]);
  return avatar(name, member?.id ?? seat, Boolean(bot));
}

const thenBack = (action) => async () => (await action()) && openSheet(peopleSheet);

export function peopleSheet() {
  const { game, you, room } = state;
  const manage = (member) =>
    you.host &&
    button("small", say("web.manage"), () => openSheet(() => memberSheet(member.id)), { "data-do": "manage" });
  const leave = () => confirmFirst(say("web.leave-question"), "", say("web.leave"), () => send("leave"));
  const stop = () =>
    confirmFirst(
      say("web.stop-question"),
      say(game.saved ? "web.stop-saved" : "web.stop-unsaved"),
      say("web.stop"),
      () => send("to-lobby", { match: game.match }),
    );
  const tab = (name, label) =>
    h(
      "a.button.quiet",
      { href: linkTo(`&another=${encodeURIComponent(name)}`), target: "_blank", rel: "noopener" },
      label,
    );
  const onThisDevice = room.members.filter((member) => member.away && tokenOf(member.name));
  return {
    title: say("web.people"),
    body: [
      game &&
        !game.outcome &&
        you.host && [h("h3", say("web.seats")), h("ul.members.seats", game.players.map(seatRow))],
      h("h3", say("web.phones")),
      h(
        "ul.members",
        room.members.filter((member) => !member.bot).map((member) => memberRow(member, manage(member))),
      ),
      button("", [icon("plus"), say("web.invite")], () =>
        openSheet(() => ({ title: say("web.invite"), body: invitation() })),
      ),
      you.may_take_over && button("", say("web.take-over"), () => send("take-over"), { "data-do": "take-over" }),
      onThisDevice.map(({ name }) => tab(name, say("web.go-on-as", { name }))),
      tab("", say("web.another-player")),
      hostToken && !isTelevision && h("a.button.quiet", { href: linkTo("&tv") }, say("web.tv-view")),
      game && !game.outcome && you.host && button("quiet warning", say("web.stop"), stop, { "data-do": "stop" }),
      me() && button("quiet warning", say("web.leave"), leave, { "data-do": "leave" }),
    ],
  };
}

function seatRow(player, seat) {
  return h(
    "li.member",
    seatAvatar(seat),
    h(
      "span.words",
      nameOf(player.name),
      player.bot && tag(say("web.bot")),
      isAway(seat) && tag(say("web.away"), "bad"),
    ),
    button("small", say("web.hand-over"), () => openSheet(() => seatSheet(seat)), { "data-do": "hand-over" }),
  );
}

export function seatSheet(seat) {
  const { game, room } = state;
  if (!game?.players[seat]) return peopleSheet();
  const { name, bot } = game.players[seat];
  const give = (member, beside = false) =>
    thenBack(() => send("give-seat", { match: game.match, seat, member, beside }));
  const free = room.members.filter((member) => member.seat === null && !member.bot && !member.free);
  return {
    title: say("web.who-plays-for", { name: teamName(name) }),
    body: [
      !bot && game.bots_can_play && button("", [icon("bot"), say("web.to-bot")], give(null), { "data-do": "to-bot" }),
      free.map((member) => [
        button("", say("web.to-phone", { name: member.name }), give(member.id), { "data-do": "to-phone" }),
        game.teams &&
          !bot &&
          button("", say("web.to-team", { name: member.name }), give(member.id, true), { "data-do": "to-team" }),
      ]),
      note(say(free.length ? "web.hand-over-shows" : "web.no-free-phone")),
    ],
  };
}

function memberSheet(id) {
  const member = state.room.members.find((other) => other.id === id);
  if (!member) return peopleSheet();
  const { name, playing, side } = member;
  const remove = () =>
    confirmFirst(say("web.remove-question", { name }), "", say("web.remove"), () => send("remove", { member: id }));
  const benched = thenBack(() => send("place", { member: id, playing: !playing, side }));
  return {
    title: name,
    body: [
      !member.host &&
        !member.free &&
        button(
          "",
          say("web.make-host"),
          thenBack(() => send("make-host", { member: id })),
        ),
      button("", say(playing ? "web.sits-out" : "web.plays-next"), benched),
      button("danger", say("web.remove"), remove, { "data-do": "remove" }),
      button("quiet", say("web.cancel"), closeSheet),
    ],
  };
}
