// The QR code and link that bring another phone in.

import { h } from "../core/dom.js";
import { isTelevision, linkTo } from "../core/identity.js";
import { withKey } from "../core/link.js";
import { draft, state } from "../core/store.js";
import { say } from "../core/words.js";
import { note, segments } from "../parts/controls.js";
import { icon } from "../parts/icons.js";

const hostOf = (link) => new URL(link).hostname;
const phonesCanJoin = () => !/^(127\.|\[::1\])/.test(hostOf(state.room.links[0]));

export function invitation() {
  const { links } = state.room;
  const playHere = (look) =>
    isTelevision && h("a.button", { class: look, href: linkTo() }, icon("laptop"), say("web.play-here"));
  if (!phonesCanJoin()) {
    const another = { href: linkTo("&another"), target: "_blank", rel: "noopener" };
    return h(
      ".invitation",
      h("p.lead", say("web.only-this-computer")),
      playHere("primary") || h("a.button", another, say("web.another-player")),
    );
  }
  // The address at which this page was reached is known to work.
  const reached = links.findIndex((link) => link.startsWith(`${location.origin}/`));
  const chosen = draft("link", Math.max(0, reached), links.join());
  const addresses = links.map((link, number) => [number, hostOf(link)]);
  return h(
    ".invitation",
    h("img.qr", { src: withKey(`/qr/${chosen.value}`), alt: say("web.qr-code") }),
    h("p.lead", say("web.scan")),
    h("p.address", { dir: "ltr" }, links[chosen.value]),
    note(say("web.same-wifi")),
    links.length > 1 && segments(say("web.another-address"), addresses, chosen.value, chosen.set),
  );
}
