"""A card's drawing surface, 100 wide and 150 high, and the kinds of light that colour it."""

from __future__ import annotations

import math
import random
from dataclasses import dataclass

WIDTH, HEIGHT = 100, 150
WHITE = "#ffffff"
LAMPLIGHT = "#ffe08a"


@dataclass(frozen=True, slots=True)
class Light:
    """The sky from top to horizon, and the tint that the land takes from it."""

    zenith: str
    middle: str
    horizon: str
    tint: str
    strength: float
    starry: bool = False


LIGHTS = {
    "day": Light("#3f9fe6", "#9fd9f6", "#fdf7de", WHITE, 0),
    "dawn": Light("#7f97e0", "#f8b9c4", "#ffedb5", "#f7a8a8", 0.16),
    "gold": Light("#e9793a", "#f9bf5a", "#fff2c4", "#f0973a", 0.3),
    "dusk": Light("#3d2d7a", "#d65a82", "#ffc673", "#7a3570", 0.32, starry=True),
    "night": Light("#141a55", "#33429a", "#7a86d0", "#2c3488", 0.52, starry=True),
    "storm": Light("#3a4766", "#74889f", "#cbd6d8", "#55657f", 0.4),
    "dream": Light("#6548c4", "#d391e4", "#ffe4ee", "#b078dc", 0.36, starry=True),
    "mint": Light("#15899a", "#7dd6c4", "#f8f8cc", "#43b5a8", 0.2),
}


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


class Canvas:
    """Collects shapes from back to front. Its randomness is seeded, so a card is the same each time it is drawn."""

    def __init__(self, seed: str, light: Light) -> None:
        self.light = light
        self._random = random.Random(seed)
        self._definitions: list[str] = []
        self._shapes: list[str] = []

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random.random()

    def one_of(self, *colours: str) -> str:
        return colours[int(self.between(0, len(colours)))]

    def lit(self, colour: str, distance: float = 0) -> str:
        """A colour as it looks in this light. Towards a distance of 1 it fades into the sky."""
        haze = mix(self.light.horizon, self.light.middle, 0.5)
        return mix(mix(colour, self.light.tint, self.light.strength), haze, distance)

    def fade(self, *colours: str) -> str:
        """A fill that runs through the colours from top to bottom."""
        stops = "".join(
            f'<stop offset="{place / (len(colours) - 1):.2f}" stop-color="{colour}"/>'
            for place, colour in enumerate(colours)
        )
        return self._define("linearGradient", 'x2="0" y2="1"', stops)

    def tiling(self, size: float, shapes: str) -> str:
        """A fill that repeats shapes drawn in a square of 10."""
        box = f'width="{size}" height="{size}" viewBox="0 0 10 10" patternUnits="userSpaceOnUse" x="50"'
        return self._define("pattern", box, shapes)

    def add(self, shape: str) -> None:
        self._shapes.append(shape)

    def rect(self, x: float, y: float, width: float, height: float, fill: str, opacity: float = 1) -> None:
        self.add(f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" {_paint(fill, opacity)}/>')

    def band(self, top: float, bottom: float, fill: str, opacity: float = 1) -> None:
        self.rect(0, top, WIDTH, bottom - top, fill, opacity)

    def oval(self, x: float, y: float, across: float, up: float, fill: str, opacity: float = 1) -> None:
        self.add(f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{across:.2f}" ry="{up:.2f}" {_paint(fill, opacity)}/>')

    def dot(self, x: float, y: float, radius: float, fill: str, opacity: float = 1) -> None:
        self.oval(x, y, radius, radius, fill, opacity)

    def shape(self, path: str, fill: str, opacity: float = 1) -> None:
        self.add(f'<path d="{path}" fill-rule="evenodd" {_paint(fill, opacity)}/>')

    def polygon(self, fill: str, *corners: tuple[float, float], opacity: float = 1) -> None:
        self.shape("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "z", fill, opacity)

    def line(self, path: str, colour: str, width: float, opacity: float = 1) -> None:
        stroke = f'stroke="{colour}" stroke-width="{width:.2f}" stroke-linecap="round"'
        self.add(f'<path d="{path}" {stroke} {_paint("none", opacity)}/>')

    def halo(self, x: float, y: float, across: float, up: float, colour: str, opacity: float) -> None:
        """A patch of light or shade with no edge."""
        stops = "".join(
            f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{strength}"/>'
            for offset, strength in ((0, 1), (0.45, 0.6), (0.75, 0.18), (1, 0))
        )
        self.oval(x, y, across, up, self._define("radialGradient", "", stops), opacity)

    def sparkle(self, x: float, y: float, size: float, colour: str) -> None:
        rays = ((size, 0), (0, size), (-size, 0), (0, -size))
        curves = "".join(f"Q{x:.1f} {y:.1f} {x + right:.1f} {y + down:.1f}" for right, down in rays)
        self.shape(f"M{x:.1f} {y - size:.1f}{curves}z", colour)

    def ridge(self, level: float, swell: float, waves: float, colour: str, foot: str | None = None) -> None:
        """Rolling land or water, from about `level` down to the card's foot."""
        phase = self.between(0, math.tau)
        crest = [(x, level + swell * math.sin(phase + x / WIDTH * waves * math.tau)) for x in range(0, WIDTH + 1, 2)]
        self.polygon(self.fade(colour, foot) if foot else colour, *crest, (WIDTH, HEIGHT), (0, HEIGHT))

    def svg(self) -> str:
        size = f'viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH * 4}" height="{HEIGHT * 4}"'
        body = f"<defs>{''.join(self._definitions)}</defs>{''.join(self._shapes)}"
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'

    def _define(self, tag: str, attributes: str, content: str) -> str:
        name = f"fill{len(self._definitions)}"
        self._definitions.append(f'<{tag} id="{name}" {attributes}>{content}</{tag}>')
        return f"url(#{name})"


def _paint(fill: str, opacity: float) -> str:
    return f'fill="{fill}"' + (f' opacity="{opacity:.2f}"' if opacity < 1 else "")
