"""Phones and a television in Chromium.

With DOREHAMI_SHOTS=FOLDER every phase is photographed there, light and dark, for whoever changes the page to look at.
"""

import os
import shutil
import time
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from dorehami.table.wording import Wording

__all__ = ["expect", "sync_playwright"]

expect.set_options(timeout=20_000)
say = Wording("fa")

# The smallest screen that the page is made for.
PHONE = {"viewport": {"width": 320, "height": 568}, "is_mobile": True, "has_touch": True}
COMPUTER = TELEVISION = {"viewport": {"width": 1280, "height": 720}}
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
# The browser must talk to nothing but our loopback server.
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--disable-gpu",
    "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
]

# The page's long waits, such as for someone who is away, pass ten times as fast. Its wait for a heartbeat does not.
HURRY = """const wait = setTimeout;
window.setTimeout = (then, ms) => wait(then, ms >= 5000 && ms !== 12000 && ms % 5000 === 0 ? ms / 10 : ms);"""
# A script never taps twice by mistake, so a whole game need not wait for the guards against that.
NO_TAP_GUARDS = """const later = setTimeout;
window.setTimeout = (then, ms) => later(then, ms === 300 || ms === 900 ? 0 : ms);"""

_LAYOUT_FAULTS = """() => {
  const faults = [];
  const root = document.documentElement;
  const isTelevision = root.classList.contains("tv");
  if (root.scrollWidth > root.clientWidth) faults.push("wider than the screen");
  for (const control of document.querySelectorAll("button, input, a")) {
    const { offsetWidth: width, offsetHeight: height } = control;
    const label = control.labels?.[0]?.textContent || control.querySelector("img")?.alt;
    const name = control.ariaLabel || control.textContent || label;
    if (!name) faults.push(`no name: ${control.outerHTML}`);
    if (width && Math.min(width, height) < (isTelevision ? 24 : 44))
      faults.push(`${width} by ${height}: ${control.outerHTML}`);
  }
  for (const element of document.querySelectorAll("*")) {
    const { display, columnGap } = getComputedStyle(element);
    if (display.includes("flex") && parseFloat(columnGap)) faults.push(`gap in a flexbox: ${element.className}`);
  }
  if (isTelevision && root.scrollHeight > root.clientHeight) faults.push("taller than the television");
  // Whatever the next step needs shows without scrolling, and is not under the dock.
  const place = document.querySelector("dialog[open]") ?? document.querySelector("main[data-prompt], main.door");
  const needed = ".primary:not(.seat *), button.poison-card, .builder .rack, button.card:first-child, .hand";
  const dock = place?.querySelector(".dock > :last-child");
  for (const element of place?.querySelectorAll(needed) ?? []) {
    const { top, height } = element.getBoundingClientRect();
    const fold = dock && !dock.contains(element) ? dock.getBoundingClientRect().top : innerHeight;
    const scrolled = place.matches("main") && !dock?.contains(element) ? scrollY : 0;
    const enough = element.matches(".hand") ? 80 : height - 8;
    if (top + scrolled + enough > fold) faults.push(`below the fold: ${element.className}`);
  }
  return faults;
}"""


def find_browser():
    return next(filter(None, map(shutil.which, BROWSERS)), None)


class Party:
    def __init__(self, browser, name):
        self.pages, self.faults, self.tv = [], [], None
        self._browser, self._name, self._looked_at = browser, name, set()

    def open(self, link, device=PHONE, script=""):
        page = self._browser.new_context(**device, reduced_motion="reduce").new_page()
        page.add_init_script(script)
        page.set_default_timeout(20_000)
        origin = link.partition("?")[0]
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))
        page.on("request", lambda request: request.url.startswith(origin) or self.faults.append(request.url))
        page.goto(link)
        self.pages.append(page)
        return page

    def seat(self, table, *names):
        self.tv = self.open(f"{table.link}&tv", TELEVISION)
        return [self.join(table, name) for name in names]

    def join(self, table, name):
        page = self.open(table.link, script=NO_TAP_GUARDS)
        page.fill("input[name=name]", name)
        self.look(page, "door")
        tap(page, "submit")
        page.wait_for_selector(".bar")
        return page

    def hold(self, phone, script=""):
        """Open the page as a player whom a test has brought this far without a browser."""
        phone.hang_up()
        token = f'localStorage.setItem("token:{phone.table.key}", "{phone.token}");'
        page = self.open(phone.table.link, script=token + script)
        page.wait_for_selector(".bar")
        return page

    def look(self, page, phase):
        """The first time that a phase is on a phone: it must fit, and every control be named and big enough."""
        if phase in self._looked_at:
            return
        self._looked_at.add(phase)
        for screen in filter(None, (page, self.tv)):
            self.faults += [f"{phase}: {fault}" for fault in screen.evaluate(_LAYOUT_FAULTS)]
        if folder := os.environ.get("DOREHAMI_SHOTS"):
            page.wait_for_timeout(400)
            theme = "dark" if len(self._looked_at) % 3 == 0 else "light"
            for screen, device in ((page, "phone"), (self.tv, "tv")):
                if screen:
                    screen.emulate_media(color_scheme=theme)
                    name = f"{self._name}-{device}-{len(self._looked_at):02}-{phase}.png"
                    screen.screenshot(path=Path(folder, name))

    def play(self, phones, move):
        """Call `move(page, prompt)` on whichever phone is asked something, until every screen shows the result."""
        deadline = time.monotonic() + 240
        while not all(page.locator("main[data-over]").count() for page in (*phones, self.tv)):
            assert time.monotonic() < deadline
            for page in phones:
                prompt, number = page.evaluate(
                    "() => ['prompt', 'asked'].map((name) => document.querySelector('main').dataset[name])"
                )
                if prompt:
                    move(page, prompt)
                    page.wait_for_selector(f"main[data-asked='{number}']", state="detached")
        self.look(phones[0], "over")

    def wait_for_result(self, phones):
        for page in (*phones, self.tv):
            page.wait_for_selector("main[data-over]", state="attached")
        self.look(phones[0], "over")

    def close(self):
        for page in self.pages:
            page.context.close()


def tap(page, what):
    """Tap the control that does this, in the open sheet if there is one."""
    page.locator(f"dialog[open] [data-do='{what}'], body:not(:has(dialog[open])) [data-do='{what}']").first.click()


def switch(page, label):
    page.get_by_role("switch", name=label).click()
    page.get_by_role("switch", name=label, checked=True).wait_for()


def choose(page, label):
    page.get_by_role("button", name=label, exact=True).click()
    page.get_by_role("button", name=label, exact=True, pressed=True).wait_for()


def pick_game(host, game, bots=0):
    host.click(f"[data-game={game}]")
    host.wait_for_selector(f"[data-game={game}][aria-pressed=true]")
    for count in range(1, bots + 1):
        tap(host, "more")
        host.locator(".member .avatar svg").nth(count - 1).wait_for()


def spell(page, word):
    place = "dialog[open]" if page.locator("dialog[open]").count() else "main"
    for letter in word:
        page.locator(f"{place} .builder .tile[aria-pressed=false]", has_text=letter).first.click()
