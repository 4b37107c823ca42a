"""Phones and a television in Chromium.

With DOREHAMI_SHOTS=FOLDER every phase is photographed there, light and dark, for whoever changes the page to look at.
"""

import os
import shutil
import time
from pathlib import Path

PHONE = {"viewport": {"width": 375, "height": 740}, "is_mobile": True, "has_touch": True}
TELEVISION = {"viewport": {"width": 1280, "height": 720}}
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
# The browser must talk to nothing but our loopback server.
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--disable-gpu",
    "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
]

_LAYOUT_FAULTS = """() => {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.push("wider than the screen");
  for (const control of document.querySelectorAll("button, input, a")) {
    const { offsetWidth: width, offsetHeight: height } = control;
    const label = control.labels?.[0]?.textContent || control.querySelector("img")?.alt;
    const name = control.ariaLabel || control.textContent || label;
    if (!name) faults.push(`no name: ${control.outerHTML}`);
    if (width && Math.min(width, height) < 44) faults.push(`${width} by ${height}: ${control.outerHTML}`);
  }
  return faults;
}"""


def find_browser():
    return next(filter(None, map(shutil.which, BROWSERS)), None)


class Party:
    def __init__(self, browser, name):
        self.pages, self.faults, self.tv = [], [], None
        self._browser, self._name, self._looked_at = browser, name, set()

    def open(self, link, device=PHONE):
        page = self._browser.new_context(**device, reduced_motion="reduce").new_page()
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
        page = self.open(table.link)
        page.fill("input[name=name]", name)
        self.look(page, "door")
        tap(page, "submit")
        page.wait_for_selector(".bar")
        return page

    def look(self, page, phase):
        """The first time that a phase is on a phone: it must fit, and every control be named and big enough."""
        if phase in self._looked_at:
            return
        self._looked_at.add(phase)
        self.faults += [f"{phase}: {fault}" for fault in page.evaluate(_LAYOUT_FAULTS)]
        if folder := os.environ.get("DOREHAMI_SHOTS"):
            page.wait_for_timeout(400)
            theme = "dark" if len(self._looked_at) % 3 == 0 else "light"
            for screen, device in ((page, "phone"), (self.tv, "tv")):
                if screen:
                    screen.emulate_media(color_scheme=theme)
                    whole = device == "phone" and not screen.locator("dialog[open]").count()
                    name = f"{self._name}-{device}-{len(self._looked_at):02}-{phase}.png"
                    screen.screenshot(path=Path(folder, name), full_page=whole)

    def play(self, phones, move):
        """Call `move(page, prompt)` on whichever phone is asked something, until every screen shows the result."""
        deadline = time.monotonic() + 240
        while not all(page.locator("main[data-over]").count() for page in (*phones, self.tv)):
            assert time.monotonic() < deadline
            assert not self.faults
            for page in phones:
                prompt, number = page.evaluate(
                    "() => ['prompt', 'asked'].map((name) => document.querySelector('main').dataset[name])"
                )
                if prompt:
                    move(page, prompt)
                    page.wait_for_selector(f"main[data-asked='{number}']", state="detached")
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
