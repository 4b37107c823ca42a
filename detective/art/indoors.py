"""Backdrops with walls, a roof or water overhead. The floor starts near y = 110."""

from __future__ import annotations

from dorehami.detective.art.canvas import HEIGHT, LAMPLIGHT, WHITE, Canvas, mix
from dorehami.detective.art.outdoors import heavens

_WHOLE = "M0 0H100V150H0z"
_GLASS = ("#e8453c", "#ffc93c", "#2fa86a", "#2f7fd8")
_GOLD = "#f2c35c"


def deep(canvas: Canvas) -> None:
    canvas.band(0, HEIGHT, canvas.fade(canvas.lit("#7fe6dc"), canvas.lit("#2397c4"), canvas.lit("#16498f")))
    for x in range(5, 100, 22):
        width = canvas.between(4, 9)
        canvas.polygon(WHITE, (x, 0), (x + width, 0), (x + width * 2 - 22, 130), (x - 26, 130), opacity=0.07)
    canvas.ridge(120, 5, 1.4, canvas.lit("#1f64a0"))
    for _ in range(12):
        root, bend = canvas.between(-16, 16) % 100, canvas.between(7, 14)
        weed = f"M{root:.0f} 136q-4 {-bend / 2:.1f} 0 {-bend:.1f}t0 {-bend:.1f}t0 {-bend:.1f}"
        canvas.line(weed, canvas.lit(canvas.one_of("#2fb08a", "#1f8a80")), 1.5, 0.85)
    canvas.ridge(131, 2, 1, canvas.lit("#e6d6a0"), canvas.lit("#8fa8a0"))
    for _ in range(20):
        canvas.dot(canvas.between(0, 100), canvas.between(4, 120), canvas.between(0.4, 1.5), WHITE, 0.3)


def room(canvas: Canvas) -> None:
    wall = mix(canvas.light.middle, "#fbe9cf", 0.3)
    canvas.band(0, 112, canvas.fade(mix(wall, canvas.light.zenith, 0.45), wall))
    motif = '<path d="M5 2q2.5 3 0 6q-2.5-3 0-6" fill="#fff"/><path d="M0 0v10M10 0v10" stroke="#fff"/>'
    canvas.band(0, 112, canvas.tiling(12, motif), 0.14)
    canvas.band(108, 112, canvas.lit("#fdf0dc"))
    _floorboards(canvas)
    canvas.oval(50, 134, 45, 12, canvas.lit("#b8323f"))
    canvas.oval(50, 134, 40, 10, canvas.lit(_GOLD))
    canvas.oval(50, 134, 38.5, 9.3, canvas.lit("#d9565a"))


def arch(canvas: Canvas) -> None:
    """The sky, through a tiled arch."""
    heavens(canvas, 112)
    opening = "M10 116V52C10 30 38 24 50 9C62 24 90 30 90 52V116z"
    canvas.shape(_WHOLE + opening, _star_tiles(canvas, 10))
    canvas.line(opening, canvas.lit("#173f8a"), 4)
    canvas.line(opening, _GOLD, 1.4)
    _paving(canvas)


def tiles(canvas: Canvas) -> None:
    """A tiled wall, with a plain medallion for things to show against."""
    canvas.band(0, 116, _star_tiles(canvas, 16.67))
    for radius, colour in ((45, canvas.lit("#173f8a")), (42.5, _GOLD)):
        canvas.dot(50, 64, radius, colour)
    canvas.dot(50, 64, 41, canvas.fade(canvas.light.middle, canvas.light.horizon))
    _paving(canvas)


def orosi(canvas: Canvas) -> None:
    """A room with stained-glass windows and a carpet."""
    canvas.band(0, 112, canvas.fade(canvas.lit("#d9a877"), canvas.lit("#fbe6c4")))
    wood = canvas.lit("#5c3526")
    corners = ("0 0h10", "10 0v10", "10 10H0", "0 10V0")
    panes = "".join(f'<path d="M{side}L5 5z" fill="{colour}"/>' for side, colour in zip(corners, _GLASS, strict=True))
    leading = f'<path d="M0 0L10 10M10 0L0 10M5 0l5 5-5 5-5-5z" fill="none" stroke="{wood}" stroke-width=".5"/>'
    glass, view = canvas.tiling(8, panes + leading), canvas.fade(canvas.light.middle, canvas.light.horizon)
    for x in (7, 38, 69):
        window = f"M{x} 92V26q0-9 12-16q12 7 12 16V92z"
        canvas.shape(window, glass)
        canvas.rect(x, 40, 24, 52, view)
        canvas.line(f"{window}M{x} 40h24", wood, 1.4)
    _carpet(canvas, 108, "#b02a3a")


def sofreh(canvas: Canvas) -> None:
    """A cloth spread before a wall, seen from close by."""
    light = canvas.light
    canvas.band(0, 104, canvas.fade(light.zenith, light.middle))
    paisley = '<path d="M4 8.5C1 8 1.5 4 4.5 3.5Q6 3 5.5 1.5C9 3.5 8 9 4 8.5" fill="#fff"/>'
    canvas.band(0, 104, canvas.tiling(14, paisley), 0.13)
    canvas.halo(50, 76, 58, 58, light.horizon, 0.75)
    _carpet(canvas, 102, canvas.one_of("#177f8f", "#a82f4a", "#2f4f9f"))


def bazaar(canvas: Canvas) -> None:
    canvas.band(0, HEIGHT, canvas.lit("#8f5232"))
    for step, brick in enumerate(("#c4824a", "#a8663a", "#dba064", "#bf8450", "#f0c488", "#fff0c4")):
        half, top = 47 - step * 7, 4 + step * 13
        spring = top + half * 0.9
        curve = f"Q{50 - half} {top + half / 3:.0f} 50 {top}Q{50 + half} {top + half / 3:.0f} {50 + half} {spring:.0f}"
        vault = f"M{50 - half} 116V{spring:.0f}{curve}V116z"
        canvas.shape(vault, canvas.lit(brick))
        canvas.line(vault, canvas.lit("#2fa7b8" if step % 2 == 0 else "#7a4428"), 1 - step / 8)
    _paving(canvas)
    canvas.polygon("#fff6d0", (47, 5), (53, 5), (78, 134), (36, 134), opacity=0.16)
    canvas.line("M0 22Q50 46 100 22", "#4a2c22", 0.3)
    for x in range(6, 100, 11):
        y = 23.5 + 48 * x / 100 * (1 - x / 100)
        canvas.halo(x, y, 4, 4, LAMPLIGHT, 0.7)
        canvas.dot(x, y, 1.3, canvas.one_of(*_GLASS))


def library(canvas: Canvas) -> None:
    canvas.band(0, 112, canvas.lit("#4a2f2c"))
    for shelf in range(20, 112, 22):
        x = 0.0
        while x < 100:
            width, tall = canvas.between(2.5, 5), canvas.between(12, 18)
            spine = canvas.one_of("#a8504a", "#c9954f", "#4f8a78", "#4f6aa0", "#8a5f94")
            canvas.rect(x, shelf - tall, width - 0.4, tall, canvas.lit(spine))
            canvas.rect(x, shelf - tall + 2, width - 0.4, 0.7, _GOLD, 0.6)
            x += width
        canvas.band(shelf, shelf + 2.5, canvas.lit("#8a5a3a"))
    _floorboards(canvas)
    canvas.halo(50, 88, 62, 66, "#ffeab8", 0.8)


def stage(canvas: Canvas) -> None:
    canvas.band(0, 112, canvas.fade(mix(canvas.light.zenith, "#1a1440", 0.6), canvas.light.zenith))
    _floorboards(canvas)
    canvas.polygon("#fff3c4", (42, 0), (58, 0), (90, 132), (10, 132), opacity=0.3)
    canvas.oval(50, 132, 40, 10, "#fff3c4", 0.55)
    velvet = canvas.fade("#8f1a32", "#d43a4a", "#8f1a32")
    for mirror in ("", ' transform="matrix(-1 0 0 1 100 0)"'):
        canvas.add(f"<g{mirror}>")
        canvas.shape("M0 0H26Q24 50 6 78Q12 100 11 122H0z", velvet)
        canvas.line("M7 0Q8 50 2 78L3 121M16 0Q16 50 4 78L7 121", "#6a1028", 0.6, 0.7)
        canvas.line("M0 79l6.5-1", _GOLD, 1.8)
        canvas.add("</g>")
    for x in range(10, 100, 20):
        canvas.oval(x, 1, 12, 10.5, _GOLD)
        canvas.oval(x, 0, 12, 10.3, "#b02238")


def cave(canvas: Canvas) -> None:
    canvas.band(0, HEIGHT, canvas.fade(canvas.light.middle, canvas.light.horizon))
    for across, top, colour in ((30, 44, "#9a86b8"), (39, 28, "#66548f"), (47, 12, "#3a2f5c")):
        side = [(across * share + canvas.between(-2, 2), 122 - (122 - top) * rise) for share, rise in _CAVE_MOUTH]
        mouth = [(50 - x, y) for x, y in side] + [(50 + x, y + canvas.between(-4, 4)) for x, y in reversed(side)]
        canvas.shape(_WHOLE + "M" + "L".join(f"{x:.0f} {y:.0f}" for x, y in mouth) + "z", canvas.lit(colour))
    for x in range(4, 100, 11):
        canvas.polygon(canvas.lit("#2a2248"), (x - 5, 0), (x + 5, 0), (x, canvas.between(10, 28)))
    canvas.ridge(114, 2, 1.5, canvas.lit("#b5a0c4"), canvas.lit("#4f4278"))


_CAVE_MOUTH = ((0.9, 0), (1, 0.25), (0.97, 0.5), (0.8, 0.75), (0.55, 0.9), (0.2, 1))


def _star_tiles(canvas: Canvas, size: float) -> str:
    star = "M5 .5l1.3 1.3h1.9v1.9L9.5 5 8.2 6.3v1.9H6.3L5 9.5 3.7 8.2H1.8V6.3L.5 5l1.3-1.3V1.8h1.9z"
    return canvas.tiling(
        size,
        f'<path d="M0 0h10v10H0z" fill="{canvas.lit("#1f56a8")}"/>'
        f'<path d="{star}" fill="{canvas.lit("#35b5c4")}" stroke="{canvas.lit(WHITE)}" stroke-width=".3"/>'
        f'<circle cx="5" cy="5" r="1.1" fill="{canvas.lit(_GOLD)}"/>',
    )


def _carpet(canvas: Canvas, top: float, colour: str) -> None:
    canvas.band(top, HEIGHT, canvas.fade(canvas.lit(colour), mix(colour, "#2b2140", 0.25)))
    flower = f'<path d="M5 2l2 3-2 3-2-3zM0 0l1 1-1 1zM10 0L9 1l1 1z" fill="{_GOLD}"/>'
    canvas.band(top + 7, HEIGHT, canvas.tiling(8, flower), 0.3)
    canvas.band(top, top + 6, canvas.lit("#22306a"))
    for x in range(2, 100, 6):
        canvas.sparkle(x, top + 3, 2.4, canvas.lit("#fdf0dc"))
    canvas.line(f"M0 {top}h100m0 6H0", _GOLD, 0.7)


def _floorboards(canvas: Canvas) -> None:
    canvas.band(112, HEIGHT, canvas.fade(canvas.lit("#b9804f"), canvas.lit("#dba874")))
    canvas.line("".join(f"M{50 + n * 11} 112L{50 + n * 22} 150" for n in range(-4, 5)), "#5c3526", 0.3, 0.4)


def _paving(canvas: Canvas) -> None:
    canvas.band(114, HEIGHT, canvas.fade(canvas.lit("#f5dcae"), canvas.lit("#d6a56c")))
    joints = "".join(f"M{50 + n * 12} 114L{50 + n * 24} 150" for n in range(-4, 5))
    canvas.line(joints + "M0 114h100M0 120h100M0 128h100M0 139h100", "#8f5232", 0.3, 0.35)
