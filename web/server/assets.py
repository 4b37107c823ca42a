"""The page's own files, read once into a fixed list. No request ever names a path on the disk."""

from __future__ import annotations

import hashlib
import html
import json
from collections.abc import Sequence
from pathlib import Path
from string import Template
from typing import NamedTuple

from dorehami.data.catalogue import section
from dorehami.table.wording import Wording

_FOLDER = Path(__file__).parents[1] / "page"
# The system's own list is not used: some Windows machines call a script plain text, and no browser would run it.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}


class Asset(NamedTuple):
    body: bytes
    media_type: str

    @property
    def tag(self) -> str:
        return f'"{hashlib.sha256(self.body).hexdigest()[:20]}"'


def page_assets(games: Sequence[str], say: Wording) -> dict[str, Asset]:
    assets = {
        "/" + path.relative_to(_FOLDER).as_posix(): Asset(path.read_bytes(), _MEDIA_TYPES[path.suffix])
        for path in _FOLDER.rglob("*")
        if path.suffix in _MEDIA_TYPES
    }
    drawn = [game for game in games if f"/games/{game}/screen.js" in assets]
    index = Template((_FOLDER / "index.html").read_text("utf-8")).substitute(
        language=say.language,
        direction="rtl" if say.language == "fa" else "ltr",
        games=" ".join(drawn),
        game_styles="".join(f'<link rel="stylesheet" href="/games/{game}/style.css">' for game in drawn),
        title=html.escape(say("web.title")),
        too_old=html.escape(say("web.too-old")),
        old_browser=html.escape(say("web.old-browser")),
    )
    names = ["web", "table", *games, *(f"web-{game}" for game in games)]
    wording = {f"{name}.{entry}": text for name in names for entry, text in section(say.language, name).items()}
    return assets | {
        "/": Asset(index.encode(), "text/html; charset=utf-8"),
        "/wording.json": Asset(json.dumps(wording, ensure_ascii=False).encode(), "application/json"),
    }
