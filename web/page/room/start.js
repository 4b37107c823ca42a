// Starting a game. Nobody who is not connected is dealt in without the host's say.

import { send } from "../core/link.js";
import { closeSheet, openSheet, state } from "../core/store.js";
import { say } from "../core/words.js";
import { button, note } from "../parts/controls.js";

const absent = () => state.room.members.filter((member) => member.playing && member.away && !member.free);

/** `start` sends the message that starts it. */
export function startWithThoseHere(start) {
  if (!absent().length) return start();
  const startWithout = async (members) => {
    closeSheet();
    for (const { id, side } of members) await send("place", { member: id, playing: false, side });
    start();
  };
  openSheet(() => {
    const members = absent();
    const words = (key) =>
      say(`web.${key}${members.length > 1 ? "-many" : ""}`, { name: members.map(({ name }) => name) });
    return (
      members.length > 0 && {
        title: words("absent-question"),
        body: [
          note(words("absent-means")),
          button("primary", words("start-without"), () => startWithout(members), { "data-do": "start-without" }),
          button("", words("start-with"), () => startWithout([]), { "data-do": "start-with" }),
        ],
      }
    );
  });
}
