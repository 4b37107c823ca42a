"""A picture as a terminal takes it: by the kitty protocol, as sixels, or in coloured half-blocks.

resvg draws SVG, and Pillow reads, scales and quantises. Both load only when the first picture is shown.
"""

from __future__ import annotations

import base64
import io
import re
import warnings
from functools import cache, lru_cache
from pathlib import Path

import resvg_py
from PIL import Image, ImageDraw, ImageOps

from dorehami.cli.terminal.board.layout import TRUE_COLOUR, Graphics, Picture

_BACKING = (43, 33, 64)
_KITTY_CHUNK = 4096
_SIXEL_ROWS = 6
_SIXEL_CHARACTERS = bytes((value + ord("?")) % 256 for value in range(256))
_REPEATS = re.compile(r"(.)\1{3,}")
_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)
# A table of sixteen cards and every hand, at two sizes.
_KEPT = 128


def kitty(picture: Picture, graphics: Graphics, number: int) -> str:
    data = _png(picture, graphics)
    chunks = [data[start : start + _KITTY_CHUNK] for start in range(0, len(data), _KITTY_CHUNK)]
    first = f"a=T,f=100,i={number},c={picture.width},r={picture.height},C=1,"
    return "".join(
        f"\x1b_G{first * (place == 0)}q=2,m={int(place < len(chunks) - 1)};{chunk}\x1b\\"
        for place, chunk in enumerate(chunks)
    )


@lru_cache(_KEPT)
def sixel(picture: Picture, graphics: Graphics) -> str:
    # Whole bands only, since some terminals round the last one up into the row below.
    width, height = picture.width * graphics.cell[0], picture.height * graphics.cell[1] // _SIXEL_ROWS * _SIXEL_ROWS
    image = _image(picture.source, width, height).quantize(graphics.colours, Image.Quantize.FASTOCTREE)
    pixels, palette = image.tobytes(), [round(level / 2.55) for level in image.getpalette() or ()]
    colours = "".join("#{};2;{};{};{}".format(used, *palette[3 * used : 3 * used + 3]) for used in sorted(set(pixels)))
    step = width * _SIXEL_ROWS
    bands = (_sixel_band(pixels[start : start + step], width) for start in range(0, len(pixels), step))
    return f'\x1bP0;1q"1;1;{width};{height}{colours}{"-".join(bands)}\x1b\\'


@lru_cache(_KEPT)
def blocks(picture: Picture, graphics: Graphics) -> list[str]:
    """Each cell is two pixels: its background above, and a lower half-block."""
    pixels = _image(picture.source, picture.width, picture.height * 2).tobytes()
    code = _true_colour if graphics.colours == TRUE_COLOUR else _nearest_of_256
    colours = [code(pixels[start : start + 3]) for start in range(0, len(pixels), 3)]
    lines = [colours[start : start + picture.width] for start in range(0, len(colours), picture.width)]
    return [
        "".join(f"\x1b[48;{above};38;{below}m▄" for above, below in zip(upper, lower, strict=True)) + "\x1b[0m"
        for upper, lower in zip(lines[::2], lines[1::2], strict=True)
    ]


@lru_cache(_KEPT)
def _png(picture: Picture, graphics: Graphics) -> str:
    file = io.BytesIO()
    image = _image(picture.source, picture.width * graphics.cell[0], picture.height * graphics.cell[1])
    image.save(file, "PNG", compress_level=1)
    return base64.b64encode(file.getvalue()).decode()


def _sixel_band(pixels: bytes, width: int) -> str:
    """Six rows, a pass for each colour. A row is one integer with a byte for each column, so `sum` merges them."""
    rows, passes = [pixels[start : start + width] for start in range(0, len(pixels), width)], []
    for colour in sorted(set(pixels)):
        only = bytes(colour) + b"\x01" + bytes(255 - colour)
        columns = sum(int.from_bytes(row.translate(only)) << bit for bit, row in enumerate(rows) if colour in row)
        text = columns.to_bytes(width).translate(_SIXEL_CHARACTERS).decode().rstrip("?")
        passes.append(f"#{colour}" + _REPEATS.sub(lambda run: f"!{len(run[0])}{run[1]}", text))
    return "$".join(passes)


def _true_colour(pixel: bytes) -> str:
    return "2;{};{};{}".format(*pixel)


@cache
def _nearest_of_256(pixel: bytes) -> str:
    red, green, blue = (min(range(6), key=lambda step: abs(_CUBE_LEVELS[step] - level)) for level in pixel)
    grey = max(0, min(23, round((sum(pixel) / 3 - 8) / 10)))
    choices = {
        16 + 36 * red + 6 * green + blue: [_CUBE_LEVELS[step] for step in (red, green, blue)],
        232 + grey: [8 + 10 * grey] * 3,
    }
    return f"5;{min(choices, key=lambda code: sum((a - b) ** 2 for a, b in zip(choices[code], pixel, strict=True)))}"


def _image(source: str | Path, width: int, height: int) -> Image.Image:
    """A file that cannot be read becomes a crossed-out card. Its caption is still there to play by."""
    card = Image.new("RGB", (width, height), _BACKING)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = _opened(source, width, height)
    except Exception:  # Pillow's decoders raise many kinds of error on a damaged file.
        pen = ImageDraw.Draw(card)
        pen.line((0, 0, width, height), "grey")
        pen.line((0, height, width, 0), "grey")
        return card
    # Our own cards fill their place, which has their shape to within a cell. Other pictures keep their shape.
    scale = min(width / image.width, height / image.height)
    kept = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    image = image.resize((width, height) if isinstance(source, str) else kept, Image.Resampling.LANCZOS)
    card.paste(image, ((width - image.width) // 2, (height - image.height) // 2), image)
    return card


def _opened(source: str | Path, width: int, height: int) -> Image.Image:
    # Half-blocks are so few that they look better scaled down from a larger drawing.
    width, height = max(width, 64), max(height, 96)
    file: io.BytesIO | Path
    if isinstance(source, str):
        file = io.BytesIO(resvg_py.svg_to_bytes(source, width=width, height=height, skip_system_fonts=True))
    elif source.suffix.lower() == ".svg":
        file = io.BytesIO(resvg_py.svg_to_bytes(svg_path=str(source), width=width, height=height, dpi=96))
    else:
        file = source
    with Image.open(file) as image:
        image.draft(None, (max(width, height),) * 2)
        upright = ImageOps.exif_transpose(image)
    if upright.mode.startswith("I"):
        # A scanner's 16-bit greys would all be clipped to white.
        upright = upright.convert("I").point(lambda level: level / 256)
    return upright.convert("RGBA")
