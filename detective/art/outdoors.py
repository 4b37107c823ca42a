"""Backdrops under the open sky. The horizon is near y = 95, and things stand between 110 and 145."""

from __future__ import annotations

from dorehami.detective.art.canvas import HEIGHT, LAMPLIGHT, WHITE, Canvas, mix


def heavens(canvas: Canvas, horizon: float = 100) -> None:
    light = canvas.light
    canvas.band(0, HEIGHT, light.horizon)
    canvas.band(0, horizon, canvas.fade(light.zenith, light.middle, light.horizon))
    canvas.halo(canvas.between(25, 75), horizon - 8, 60, 36, light.horizon, 0.6)
    if light.starry:
        _stars(canvas, horizon * 0.62, 46)
    for level in (18, 44, 68):
        x, y = canvas.between(0, 100), level + canvas.between(-7, 7)
        _cloud(canvas, x, y, canvas.between(0.7, 1.3), light.horizon, 0.16 if light.starry else 0.45)


def sky(canvas: Canvas) -> None:
    heavens(canvas, 140)
    for level, shade in ((124, 0.55), (135, 0.28), (147, 0.04)):
        colour = mix(canvas.lit(WHITE), canvas.light.middle, shade)
        for x in range(-4, 112, 13):
            canvas.dot(x + canvas.between(-3, 3), level + canvas.between(-2, 4), canvas.between(8, 12), colour)
        canvas.band(level + 2, HEIGHT + 2, colour)


def dunes(canvas: Canvas) -> None:
    heavens(canvas)
    for level, distance in ((93, 0.5), (101, 0.25), (112, 0.08), (130, 0)):
        canvas.ridge(level, 4.5, canvas.between(0.7, 1.3), canvas.lit("#fad089", distance), canvas.lit("#cf7d3e"))
    for _ in range(9):
        x, y = canvas.between(-5, 90), canvas.between(134, 149)
        canvas.line(f"M{x:.0f} {y:.0f}q4-1.5 8 0t8 0", canvas.lit("#b96a34"), 0.35, 0.5)


def sea(canvas: Canvas) -> None:
    heavens(canvas, 94)
    canvas.band(92, HEIGHT, canvas.fade(canvas.lit("#7fd3e6", 0.3), canvas.lit("#1565a8")))
    for level in range(99, 150, 9):
        depth = (level - 92) / 58
        crest = canvas.lit(mix("#7fd3e6", "#2f8fcf", depth))
        canvas.ridge(level, 0.5 + depth * 1.4, 7 - depth * 4, crest, canvas.lit("#0f5296"))
    _glints(canvas, 94, 146)


def shore(canvas: Canvas) -> None:
    heavens(canvas, 88)
    canvas.band(86, 120, canvas.fade(canvas.lit("#2f8fcf"), canvas.lit("#8fe6dc")))
    _glints(canvas, 88, 106)
    canvas.ridge(109, 2, 2.2, canvas.lit(WHITE))
    canvas.ridge(113, 2, 1.2, canvas.lit("#fbe6b4"), canvas.lit("#e9b873"))
    _specks(canvas, 118, "#c99454", WHITE)


def pond(canvas: Canvas) -> None:
    heavens(canvas, 92)
    canvas.ridge(82, 4, 1.3, canvas.lit("#4f9c78", 0.5))
    canvas.ridge(89, 2, 2.5, canvas.lit("#3b8a66", 0.2))
    canvas.band(94, HEIGHT, canvas.fade(canvas.light.horizon, canvas.lit("#56b8c4"), canvas.lit("#1f7690")))
    _glints(canvas, 97, 146)
    for _ in range(14):
        x, tall = canvas.between(-11, 11) % 100, canvas.between(16, 40)
        lean = canvas.between(-4, 4)
        canvas.line(f"M{x:.1f} 151q0 {-tall / 2:.1f} {lean:.1f} {-tall:.1f}", canvas.lit("#1d5c47"), 0.6)
        canvas.oval(x + lean, 150 - tall, 0.9, 3, canvas.lit("#7a4a2c"))


def hills(canvas: Canvas) -> None:
    heavens(canvas)
    canvas.ridge(90, 5, 1.2, canvas.lit("#5fae8a", 0.55))
    canvas.ridge(99, 5, 0.9, canvas.lit("#86c765", 0.25), canvas.lit("#3f9460"))
    _meadow(canvas)


def fields(canvas: Canvas) -> None:
    heavens(canvas)
    canvas.ridge(92, 3, 1.2, canvas.lit("#8fae6a", 0.5))
    canvas.band(99, HEIGHT, canvas.fade(canvas.lit("#fbe08a"), canvas.lit("#dd9c32")))
    for row in range(-7, 8):
        near, far = 50 + row * 30, 56 + row * 8
        canvas.polygon(canvas.lit("#b9772a"), (far, 99), (far + 2, 99), (near + 10, 150), (near, 150), opacity=0.25)
    for x in range(1, 100, 3):
        top = canvas.between(140, 147)
        canvas.line(f"M{x} 150V{top:.1f}", canvas.lit("#a86a22"), 0.3)
        canvas.oval(x, top, 0.8, 2.2, canvas.lit("#ffe9a0"))


def forest(canvas: Canvas) -> None:
    heavens(canvas, 115)
    for distance, width, step in ((0.72, 2, 11), (0.45, 3.2, 23)):
        for x in range(2, 104, step):
            canvas.rect(x + canvas.between(-4, 4), 0, width, 118, canvas.lit("#2f6b62", distance))
    canvas.ridge(106, 3, 1.5, canvas.lit("#4f9c68", 0.35))
    _meadow(canvas)
    for trunk in ("M0 0H7Q4 70 7 112q1 8 6 12H0z", "M100 0H92Q96 60 93 108q-1 8-6 12h13z"):
        canvas.shape(trunk, canvas.lit("#4a3a3a"))
    for level, colour in ((8, "#3f9460"), (0, "#226b52")):
        for x in range(-2, 108, 9):
            canvas.dot(x, level + abs(x - 50) / 6 + canvas.between(-7, -2), canvas.between(7, 10), canvas.lit(colour))


def mountains(canvas: Canvas) -> None:
    heavens(canvas)
    peak = canvas.between(30, 70)
    for x, top, distance in ((peak - 42, 72, 0.6), (peak + 44, 68, 0.6), (peak, 50, 0.25)):
        rise = 115 - top
        rock = canvas.fade(canvas.lit("#6470a8", distance), canvas.lit("#8a94c0", 0.7))
        canvas.polygon(rock, (x - rise, 115), (x - 2, top), (x + 2, top), (x + rise, 115))
        canvas.shape(f"M{x - 2:.1f} {top}h4l13.6 14-6-2-2 5-5-6-4 7-4-7-4 4-1-4-5.2 3z", canvas.lit(WHITE))
    canvas.ridge(104, 3, 1.2, canvas.lit("#6fa878", 0.3))
    _meadow(canvas)


def snow(canvas: Canvas) -> None:
    heavens(canvas)
    canvas.ridge(93, 4, 1.1, canvas.lit("#e4eefb", 0.25), canvas.lit("#9db6e0"))
    for _ in range(13):
        x, tall = canvas.between(0, 100), canvas.between(8, 15)
        for tier in (0, 0.3):
            foot = 105 - tall * tier
            corners = (x - tall * (0.3 - tier / 4), foot), (x, foot - tall * 0.8), (x + tall * (0.3 - tier / 4), foot)
            canvas.polygon(canvas.lit("#3f7a86", 0.35), *corners)
    for level in (105, 126):
        canvas.ridge(level, 2.5, 0.9, mix(canvas.lit(WHITE), WHITE, 0.45), canvas.lit("#c0d3f2"))


def city(canvas: Canvas) -> None:
    heavens(canvas, 110)
    for low, high, distance in ((52, 84, 0.62), (74, 100, 0.25)):
        x = -3.0
        while x < 100:
            width, top = canvas.between(10, 16), canvas.between(low, high)
            canvas.rect(x, top, width, 116 - top, canvas.lit(canvas.one_of("#5c6aa8", "#7a6aa8", "#4f7fa8"), distance))
            for y in range(int(top) + 3, 110, 5):
                for column in range(2, int(width) - 2, 3):
                    canvas.rect(x + column, y, 1.5, 2.2, LAMPLIGHT, canvas.between(0.05, 1 - distance))
            x += width + 0.6
    canvas.band(113, 119, canvas.lit("#d9cdc4"))
    canvas.band(119, HEIGHT, canvas.fade(canvas.lit("#a39fb4"), canvas.lit("#74728f")))
    canvas.line("M2 144h12m10 0h12m10 0h12m10 0h12m10 0h12", canvas.lit(WHITE), 1, 0.6)


def rooftops(canvas: Canvas) -> None:
    """A mud-brick town, seen from a flat roof."""
    heavens(canvas)
    for level, distance in ((88, 0.55), (100, 0.2)):
        for x in range(-6, 104, 17):
            clay, top = canvas.lit(canvas.one_of("#dfa468", "#cf9058"), distance), level + canvas.between(-4, 3)
            if canvas.between(0, 1) < 0.6:
                canvas.shape(f"M{x + 2} {top + 0.5:.1f}q0-6 6.5-8.5q6.5 2.5 6.5 8.5z", clay)
            else:
                canvas.rect(x + 5, top - 13, 6, 14, clay)
                canvas.line(f"M{x + 6.5} {top - 11:.1f}v5m1.5 0v-5m1.5 0v5", canvas.lit("#7a4a2c", distance), 0.6)
            canvas.rect(x, top, 17.5, 30, clay)
            window = LAMPLIGHT if canvas.light.starry else canvas.lit("#7a4a2c", distance)
            canvas.shape(f"M{x + 7} {top + 9:.1f}v-4l1.5-1.5 1.5 1.5v4z", window)
    canvas.band(112, 117, canvas.lit("#b97a46"))
    canvas.band(117, HEIGHT, canvas.fade(canvas.lit("#f2c994"), canvas.lit("#d69c5e")))
    _specks(canvas, 119, "#b97a46", "#fbe6b4")


def road(canvas: Canvas) -> None:
    heavens(canvas)
    canvas.ridge(90, 4, 1.6, canvas.lit("#7a86b8", 0.55))
    canvas.band(97, HEIGHT, canvas.fade(canvas.lit("#b9d67a", 0.25), canvas.lit("#4f9c58")))
    _specks(canvas, 108, WHITE, "#f2685a", "#ffd94a")
    paving = canvas.fade(canvas.lit("#fbeccb"), canvas.lit("#d9b483"))
    canvas.shape("M56 97C76 103 18 110 16 126Q14 138 2 150H98Q82 134 62 124C44 114 84 103 59 97z", paving)


def garden(canvas: Canvas) -> None:
    """A walled Persian garden, with cypresses and a water channel."""
    heavens(canvas)
    canvas.band(86, 104, canvas.lit("#ecc38e", 0.15))
    canvas.band(85, 87.5, canvas.lit("#2fa7b8"))
    for x in range(2, 100, 11):
        canvas.shape(f"M{x} 104V95q0-3 4-5q4 2 4 5v9z", canvas.lit("#c9935c", 0.15))
    canvas.band(103, HEIGHT, canvas.fade(canvas.lit("#9fd070"), canvas.lit("#3f9460")))
    _specks(canvas, 108, WHITE, "#f2685a", "#ffb3d1")
    canvas.polygon(canvas.lit("#f5e2bd"), (44, 103), (56, 103), (78, 150), (22, 150))
    canvas.polygon(canvas.lit("#5fcbd8"), (47.5, 103), (52.5, 103), (65, 150), (35, 150))
    for offset, foot, tall in ((24, 106, 32), (35, 110, 44), (47, 117, 62)):
        for x in (50 - offset, 50 + offset):
            wide = tall / 5
            path = f"M{x} {foot}q{-wide} -2 0 {-tall}q{wide} {tall - 2} 0 {tall}z"
            canvas.shape(path, canvas.lit("#1f6b52", (62 - tall) / 110))


def chessboard(canvas: Canvas) -> None:
    heavens(canvas)
    canvas.band(98, HEIGHT, canvas.lit("#fdf0dc"))
    levels = (98, 101, 105, 111, 119, 131, 150)
    for row in range(len(levels) - 1):
        far, near = levels[row], levels[row + 1]
        for column in range(-8 + row % 2, 8, 2):
            corners = ((column, far), (column + 1, far), (column + 1, near), (column, near))
            canvas.polygon(canvas.lit("#8a6fb0"), *((50 + step * (y - 82) * 0.42, y) for step, y in corners))
    canvas.halo(50, 98, 90, 12, canvas.light.horizon, 0.9)


def space(canvas: Canvas) -> None:
    canvas.band(0, HEIGHT, canvas.fade("#12103f", mix("#262070", canvas.light.zenith, 0.35), "#4a3a9a"))
    for colour in (canvas.light.middle, "#e060b0", "#40c0e0"):
        canvas.halo(canvas.between(5, 95), canvas.between(20, 120), 52, 38, colour, 0.4)
    _stars(canvas, HEIGHT, 110)


def moonscape(canvas: Canvas) -> None:
    space(canvas)
    canvas.halo(50, 118, 80, 22, "#c9d0ff", 0.5)
    canvas.oval(50, 172, 105, 60, canvas.fade("#f2ecdc", "#8f86b8", "#8f86b8"))
    for x, y in ((14, 130), (40, 144), (62, 120), (86, 136), (30, 121)):
        size = canvas.between(3, 7)
        canvas.oval(x, y, size, size / 3, "#8f86b8", 0.55)


def _meadow(canvas: Canvas) -> None:
    canvas.ridge(113, 3, 0.7, canvas.lit("#a5d66a"), canvas.lit("#3f9458"))
    _specks(canvas, 119, WHITE, "#ffd94a", "#ff9db8")
    for _ in range(14):
        x, y = canvas.between(0, 100), canvas.between(122, 149)
        canvas.line(f"M{x:.1f} {y:.1f}l-1-2m1 2v-2.6m0 2.6l1-2", canvas.lit("#2f7a4c"), 0.3, 0.7)


def _specks(canvas: Canvas, top: float, *colours: str) -> None:
    for _ in range(36):
        x, y = canvas.between(0, 100), canvas.between(top, HEIGHT)
        canvas.dot(x, y, 0.25 + (y - top) / 70, canvas.lit(canvas.one_of(*colours)), 0.85)


def _glints(canvas: Canvas, top: float, bottom: float) -> None:
    for _ in range(22):
        x, y = canvas.between(0, 96), canvas.between(top, bottom)
        canvas.line(f"M{x:.1f} {y:.1f}h{canvas.between(2, 7):.1f}", canvas.light.horizon, 0.4, 0.55)


def _stars(canvas: Canvas, bottom: float, count: int) -> None:
    for number in range(count):
        x, y = canvas.between(0, 100), canvas.between(0, bottom)
        if number % 9:
            canvas.dot(x, y, canvas.between(0.15, 0.45), WHITE, canvas.between(0.4, 1))
        else:
            canvas.sparkle(x, y, canvas.between(1.2, 2.2), "#fff3c4")


def _cloud(canvas: Canvas, x: float, y: float, size: float, colour: str, opacity: float) -> None:
    outline = "M-18 0a4 4 0 0 1 5-4.5a6 6 0 0 1 11-3a5 5 0 0 1 9 2.5a5 4 0 0 1 9 5z"
    placed = f'transform="translate({x:.0f} {y:.0f}) scale({size:.2f})"'
    canvas.add(f'<path d="{outline}" {placed} fill="{mix(colour, WHITE, 0.6)}" opacity="{opacity}"/>')
