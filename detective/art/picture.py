"""Draws a built-in card as an SVG: a backdrop in some light, the scene's things, then any weather over them."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache

from dorehami import data
from dorehami.detective.art import indoors, outdoors
from dorehami.detective.art.canvas import HEIGHT, LAMPLIGHT, LIGHTS, WHITE, WIDTH, Canvas
from dorehami.detective.deck import files
from dorehami.detective.deck.files import Placement

_PICTURE = re.compile(r'<svg [^>]*viewBox="([^"]+)"[^>]*>(.*)</svg>', re.DOTALL)
_INK = "#2b2140"


def svg(card_id: str) -> str:
    """A whole picture, 2 wide to 3 high, with no scripts, styles or links. KeyError if there is no such card."""
    scene = files.scenes()[card_id]
    place, light, *weather = scene.backdrop
    canvas = Canvas(card_id, LIGHTS[light])
    _PLACES[place](canvas)
    for spot in scene.placements:
        _place(canvas, spot)
    for kind in weather:
        _WEATHER[kind](canvas)
    canvas.line("M2.5 5.5q0-3 3-3h89q3 0 3 3v139q0 3-3 3h-89q-3 0-3-3z", "#fff6dc", 0.45, 0.7)
    return canvas.svg()


def _place(canvas: Canvas, spot: Placement) -> None:
    (left, top, across, up), shapes = _picture(spot.thing)
    scale = spot.size / max(across, up)
    width, height = across * scale, up * scale
    middle = spot.y - height / 2
    if spot.glow:
        canvas.halo(spot.x, middle, spot.size * 0.6 + 9, spot.size * 0.6 + 9, LAMPLIGHT, 0.7)
    if spot.shadow:
        canvas.halo(spot.x, spot.y - 0.8, width * 0.62 + 2, width * 0.07 + 1.8, _INK, 0.5)
    if spot.afloat:
        for spread, opacity in ((0.72, 0.18), (0.55, 0.3)):
            canvas.oval(spot.x, spot.y - 1.5, width * spread, width * spread * 0.14, WHITE, opacity)
    transform = (
        f"translate({spot.x:g} {middle:.1f}) rotate({spot.turn:g}) "
        f"scale({-scale if spot.flipped else scale:.3f} {scale:.3f}) "
        f"translate({-left - across / 2:.1f} {-top - up / 2:.1f})"
    )
    # Outlines grow more slowly than their things, so that large and small ones look drawn by one pen.
    outline = (0.36 + spot.size / 130) / scale
    canvas.add(f'<g transform="{transform}" fill="{_INK}" stroke-width="{outline:.2f}">{shapes}</g>')


@cache
def _picture(thing: str) -> tuple[tuple[float, ...], str]:
    folder = "drawn" if files.things()[thing].picture == files.DRAWN else "openmoji"
    with open(data.path("detective", folder, f"{thing}.svg"), encoding="utf-8") as file:
        [(box, shapes)] = _PICTURE.findall(file.read())
    return tuple(map(float, box.split())), shapes


def _scattered(canvas: Canvas, count: int) -> list[tuple[float, float]]:
    return [(canvas.between(0, WIDTH), canvas.between(0, HEIGHT)) for _ in range(count)]


def _rain(canvas: Canvas) -> None:
    canvas.line("".join(f"M{x:.1f} {y:.1f}l-1.3 5" for x, y in _scattered(canvas, 80)), "#e4f4ff", 0.35, 0.6)


def _snowfall(canvas: Canvas) -> None:
    for x, y in _scattered(canvas, 70):
        canvas.dot(x, y, canvas.between(0.3, 0.95), WHITE, 0.85)


def _sparks(canvas: Canvas) -> None:
    for x, y in _scattered(canvas, 16):
        canvas.halo(x, y, 2.6, 2.6, LAMPLIGHT, 0.55)
        canvas.sparkle(x, y, canvas.between(0.8, 1.8), "#fffbe0")


def _fog(canvas: Canvas) -> None:
    for level in (84, 104, 124, 146):
        canvas.halo(canvas.between(10, 90), level, 70, 9, WHITE, 0.42)


def _wind(canvas: Canvas) -> None:
    for level in (22, 48, 76, 100):
        canvas.line(f"M{canvas.between(-8, 60):.0f} {level}q12-4 24 0t16-3a3 3 0 1 0-5-1", WHITE, 0.5, 0.6)


def _falling(outline: str, *colours: str) -> Callable[[Canvas], None]:
    def draw(canvas: Canvas) -> None:
        for x, y in _scattered(canvas, 24):
            placed = f"translate({x:.0f} {y:.0f}) rotate({canvas.between(0, 360):.0f})"
            canvas.add(f'<path d="{outline}" transform="{placed}" fill="{canvas.one_of(*colours)}"/>')

    return draw


_PLACES: dict[str, Callable[[Canvas], None]] = {
    place.__name__: place
    for place in (
        *(outdoors.sky, outdoors.dunes, outdoors.sea, outdoors.shore, outdoors.pond, outdoors.hills, outdoors.fields),
        *(outdoors.forest, outdoors.mountains, outdoors.snow, outdoors.city, outdoors.rooftops, outdoors.road),
        *(outdoors.garden, outdoors.chessboard, outdoors.space, outdoors.moonscape),
        *(indoors.deep, indoors.room, indoors.arch, indoors.tiles, indoors.orosi, indoors.sofreh, indoors.bazaar),
        *(indoors.library, indoors.stage, indoors.cave),
    )
}
_WEATHER: dict[str, Callable[[Canvas], None]] = {
    "rain": _rain,
    "snowfall": _snowfall,
    "sparks": _sparks,
    "fog": _fog,
    "wind": _wind,
    "petals": _falling("M0 0q1.5-1.6 2.8 0q-1.3 1.6-2.8 0", "#ffd6e4", "#ffb3cd", WHITE),
    "leaves": _falling("M0 0q2-2.2 4.2 0q-2.2 2-4.2 0", "#e8702a", "#f2b13a", "#c4452c"),
    "confetti": _falling("M0 0h2v1H0z", "#f2685a", "#ffd94a", "#4fd0c4", "#ff9dd1", WHITE),
}
