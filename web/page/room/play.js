// The frame around any game: its screen, the story so far, and the result.

import { h } from "../core/dom.js";
import { GAMES } from "./games.js";
import { icon } from "../parts/icons.js";
import { isTelevision } from "../core/identity.js";
import { send } from "../core/link.js";
import { button, dock, nameOf, note, panel, tag, teamName } from "../parts/controls.js";
import { isAway, seatAvatar } from "./people.js";
import { openStory, storyLines } from "./sheets.js";
import { startWithThoseHere } from "./start.js";
import { draft, guardTap, me, openSheet, redraw, state, stored } from "../core/store.js";
import { say } from "../core/words.js";

/** What a game's module draws from. */
function tableFor(game) {
  const names = game.players.map((player) => player.name);
  const scope = `${game.match}/${game.seat}/${game.asked?.id}`;
  return {
    ...game,
    view: state.view,
    names,
    // The kind of prompt that the game is waiting on from this phone, if any.
    due: game.asked && !game.asked.optional ? game.asked.kind : null,
    act: (type, fields = {}) =>
      send("act", { match: game.match, prompt: game.asked?.id ?? 0, action: { type, ...fields } }),
    draft: (name, initial) => draft(name, initial, scope),
    // A draft that outlasts the prompt, until `span` changes.
    lasting: (name, initial, span) => draft(name, initial, `${game.match}/${game.seat}/${span}`),
    // A moment, such as a reveal, that stays on this phone until its owner has read it. A reload keeps the answer.
    moment: (number) => moment(`${game.match}/${number}`),
    // Opens a sheet that is drawn from the table as it then stands, and closes when the draw function gives nothing.
    sheet: (draw) => openSheet(() => state.game?.match === game.match && draw(tableFor(state.game))),
    face: (seat) => seatAvatar(seat),
    awayTag: (seat) => isAway(seat) && tag(say("web.away"), "bad"),
  };
}

let lastRead = stored("sessionStorage", "read");

const moment = (id) => ({
  isRead: lastRead === id,
  markRead() {
    stored("sessionStorage", "read", (lastRead = id));
    guardTap();
    redraw();
    window.scrollTo(0, 0);
    document.querySelector("h1")?.focus({ preventScroll: true });
  },
});

export function play() {
  const { game } = state;
  const table = tableFor(game);
  return h(
    "main.play",
    { class: game.name, "data-prompt": table.due, "data-asked": game.asked?.id, "data-over": Boolean(game.outcome) },
    h(
      ".stage",
      game.outcome && result(table),
      !game.outcome && game.seat === null && me() && note(say("web.you-are-watching")),
      GAMES[game.name].screen(table),
      game.outcome && afterwards(game),
    ),
    h(
      "aside.aside",
      GAMES[game.name].aside?.(table),
      state.story.length > 0 &&
        h(
          "section.panel.latest",
          h("h2", say("web.latest")),
          h(".tail", storyLines(isTelevision ? 14 : 4)),
          !isTelevision && button("quiet", say("web.story"), openStory),
        ),
    ),
  );
}

function result(table) {
  const { outcome, names, name, unit, seat: own, face } = table;
  const { winners, scores } = outcome;
  const won = (seat) => winners.includes(seat);
  const order = names.map((_, seat) => seat).sort((one, other) => won(other) - won(one) || scores[other] - scores[one]);
  const title = !winners.length
    ? "web.nobody-won"
    : won(own)
      ? "web.you-won"
      : winners.length > 1
        ? "web.they-won"
        : "web.won";
  const row = (seat) =>
    h(
      "li.member",
      { class: won(seat) && "winner" },
      face(seat),
      h("span.words", nameOf(names[seat]), won(seat) && tag([icon("crown"), say("web.winner")], "gold")),
      h("b", say(`${name}.${unit}`, { score: scores[seat] })),
    );
  const named = winners.map((seat) => teamName(names[seat]));
  return h(
    "section.result",
    h(".arch", icon(winners.length ? "crown" : "scales"), h("h1", { tabindex: -1 }, say(title, { name: named }))),
    panel("", h("p.why", GAMES[name].whyOver(table)), h("ol.members", order.map(row))),
  );
}

function afterwards({ match, rematch }) {
  const keen = state.room.members.filter((member) => rematch.includes(member.id)).map((member) => member.name);
  const tally = keen.length > 0 && h("p.rematch", say("web.rematch-by", { name: keen }));
  if (state.you.host) {
    const again = () => startWithThoseHere(() => send("to-lobby", { match, again: true }));
    return dock(
      tally,
      h(
        ".row",
        button("primary", say("web.play-again"), again, { "data-do": "again" }),
        button("", say("web.another-game"), () => send("to-lobby", { match }), { "data-do": "lobby" }),
      ),
    );
  }
  if (!me()) return tally;
  return dock(
    tally,
    rematch.includes(me().id)
      ? h("p.rematch", say("web.host-picks-next"))
      : button("primary", say("web.ask-rematch"), () => send("ask-rematch", { match }), { "data-do": "rematch" }),
  );
}
