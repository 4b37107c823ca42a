// What needs an answer, wherever the player is: a new phone, a missing player or host, a full disk.

import { h } from "../core/dom.js";
import { send } from "../core/link.js";
import { draft, hasLasted, openSheet, state } from "../core/store.js";
import { say } from "../core/words.js";
import { button, teamName } from "../parts/controls.js";
import { GAMES } from "./games.js";
import { holders, isAway, seatSheet } from "./people.js";

// Phones lock all the time, so a short absence is not worth a question.
const AWAY_SECONDS = 15;

const banner = (look, text, ...answers) => h(".banner", { class: look, role: "status" }, h("p", text), answers);
const answer = (label, action) => button("small", say(`web.${label}`), action, { "data-do": label });

export const banners = () =>
  h(
    ".banners",
    state.link !== "open" && banner("bad", say("web.reconnecting")),
    state.room.disk_trouble &&
      banner("bad", say("web.cannot-save"), state.you.host && answer("play-unsaved", () => send("play-unsaved"))),
    requests(),
    missingHost(),
    missingPlayer(),
  );

export function requests() {
  const admit = (member, yes) => () => send("admit", { member: member.id, yes });
  return state.room.members
    .filter((member) => state.you.may_answer.includes(member.id))
    .map((member) =>
      banner(
        "gold",
        say("web.new-phone-asks", { name: member.name }),
        answer("admit", admit(member, true)),
        answer("turn-away", admit(member, false)),
      ),
    );
}

function awaitedSeats() {
  const { game, view } = state;
  return game && !game.outcome ? (GAMES[game.name]?.awaited(view) ?? []) : [];
}

/** Shown only when the table needs a host: between games, or while the game waits for someone who is away. */
function missingHost() {
  const { game, you, room } = state;
  const missed = you.may_take_over && (!game || Boolean(game.outcome) || awaitedSeats().some(isAway));
  const waiting = draft("waiting-for-host", false, missed);
  return (
    hasLasted("host-away", missed, AWAY_SECONDS) &&
    missed &&
    !waiting.value &&
    !room.members.some((member) => member.asking) &&
    banner(
      "gold",
      say("web.host-is-away"),
      answer("take-over", () => send("take-over")),
      answer("wait-for-them", () => waiting.set(true)),
    )
  );
}

/** The host is offered a bot at once for a seat that was left, and after a while for one that holds the game up. */
function missingPlayer() {
  const { game, you } = state;
  if (!game || game.outcome) return null;
  const offer = (player, seat) => {
    const empty = !player.bot && holders(seat).length === 0;
    const holdsUp = isAway(seat) && awaitedSeats().includes(seat);
    const scope = `${game.match}/${empty}/${holdsUp}`;
    const waiting = draft(`waiting-for-${seat}`, false, scope);
    const overdue = hasLasted(`away-${seat}`, scope, AWAY_SECONDS) && holdsUp;
    if (!you.host || waiting.value || !(empty || overdue) || holders(seat).some((member) => member.asking)) return null;
    return banner(
      "gold",
      say(empty ? "web.seat-is-empty" : "web.seat-is-away", { name: teamName(player.name) }),
      game.bots_can_play && answer("bot-for-seat", () => send("give-seat", { match: game.match, seat, member: null })),
      answer("someone-else", () => openSheet(() => seatSheet(seat))),
      answer("wait-for-them", () => waiting.set(true)),
    );
  };
  return game.players.map(offer).find(Boolean);
}
