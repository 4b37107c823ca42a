// The QR code and link that bring another phone in.

import { h } from "../core/dom.js";
import { withKey } from "../core/link.js";
import { button, note } from "../parts/controls.js";
import { draft, state } from "../core/store.js";
import { say } from "../core/words.js";

export function invitation() {
  const { links } = state.room;
  // The address at which this page was reached is known to work.
  const chosen = draft(
    "link",
    Math.max(
      0,
      links.findIndex((link) => link.startsWith(`${location.origin}/`)),
    ),
  );
  const number = chosen.value % links.length;
  return h(
    ".invitation",
    h("img.qr", { src: withKey(`/qr/${number}`), alt: say("web.qr-code") }),
    h("p.lead", say("web.scan")),
    h("p.address", { dir: "ltr" }, links[number]),
    note(say("web.same-wifi")),
    links.length > 1 && button("quiet", say("web.another-address"), () => chosen.set(number + 1)),
  );
}
