"""Pictures, decoded again from what the terminal is sent."""

import base64
import io
import re
import subprocess
import sys

import pytest
from PIL import Image

from dorehami.cli.terminal.board import images
from dorehami.cli.terminal.board.layout import TRUE_COLOUR, Graphics, Picture
from tests.cli.pty_screen import Console

RED, BLUE = (255, 0, 0), (0, 0, 255)
RED_OVER_BLUE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 3">'
    '<path d="M0 0h2v3H0z" fill="#00f"/><path d="M0 0h2v1.5H0z" fill="#f00"/></svg>'
)
PICTURE = Picture(RED_OVER_BLUE, 8, 6)
DETECTIVE = ("detective", "play", "--players", "a,b,c,d", "--seed", 1)
KITTY, SIXEL = "\x1b_Gi=1;OK\x1b\\\x1b[6;20;10t\x1b[?62;c", "\x1b[6;20;10t\x1b[?63;1;4c"
SIGNS = {"kitty": rb"\x1b_Ga=T", "sixel": rb"\x1bP0;1q", "blocks": "m▄".encode()}


def sixel_pixels(codes):
    palette, pixels, x, top = {}, {}, 0, 0
    for number, levels, count, character in re.findall(r"#(\d+)(?:;2;([\d;]+))?|(?:!(\d+))?([?-~$-])", codes[6:-2]):
        if levels:
            palette[number] = tuple(round(int(level) * 2.55) for level in levels.split(";"))
        elif number:
            colour = palette[number]
        elif character in "$-":
            x, top = 0, top + 6 * (character == "-")
        else:
            columns, bits = range(x, x + int(count or 1)), [bit for bit in range(6) if ord(character) - 63 >> bit & 1]
            pixels |= {(column, top + bit): colour for column in columns for bit in bits}
            x = columns.stop
    return pixels


def test_sixels_fill_the_pictures_cells():
    pixels = sixel_pixels(images.sixel(PICTURE, Graphics("sixel", (10, 20))))
    assert pixels == {(x, y): RED if y < 60 else BLUE for x in range(80) for y in range(120)}


def test_kitty_gets_a_png_in_chunks(tmp_path):
    Image.effect_noise((80, 120), 60).save(tmp_path / "noise.png")
    codes = images.kitty(Picture(tmp_path / "noise.png", 8, 6), Graphics("kitty", (10, 20)), 7)
    keys, chunks = zip(*re.findall(r"\x1b_G([^;]*);([^\x1b]{1,4096})\x1b\\", codes), strict=True)
    assert (keys[0], keys[-1]) == ("a=T,f=100,i=7,c=8,r=6,C=1,q=2,m=1", "q=2,m=0")
    sent = Image.open(io.BytesIO(base64.b64decode("".join(chunks))))
    assert sent.tobytes() == Image.open(tmp_path / "noise.png").convert("RGB").tobytes()


@pytest.mark.parametrize(("colours", "red", "blue"), [(TRUE_COLOUR, "2;255;0;0", "2;0;0;255"), (256, "5;196", "5;21")])
def test_half_blocks(colours, red, blue):
    lines = images.blocks(PICTURE, Graphics("blocks", colours=colours))
    assert len(lines) == 6
    assert [lines[0], lines[-1]] == [f"\x1b[48;{code};38;{code}m▄" * 8 + "\x1b[0m" for code in (red, blue)]


def test_a_photo_is_turned_upright_and_keeps_its_shape(tmp_path):
    turned = Image.Exif()
    turned[0x112] = 6
    Image.new("RGB", (30, 90), RED).save(tmp_path / "photo.png", exif=turned)
    lines = images.blocks(Picture(tmp_path / "photo.png", 6, 5), Graphics("blocks"))
    assert [line.count("5;196") for line in lines] == [0, 0, 12, 0, 0]


def test_a_scan_in_sixteen_bits_keeps_its_greys(tmp_path):
    Image.new("I;16", (20, 30), 0x4000).save(tmp_path / "scan.png")
    assert "2;64;64;64" in images.blocks(Picture(tmp_path / "scan.png", 8, 6), Graphics(colours=TRUE_COLOUR))[0]


@pytest.mark.parametrize("name", ["broken.jpg", "broken.svg", "missing.png"])
def test_a_file_that_cannot_be_read_is_crossed_out(tmp_path, name):
    for broken in ("broken.jpg", "broken.svg"):
        (tmp_path / broken).write_bytes(b"\xff\xd8 not a picture")
    assert "2;128;128;128" in images.blocks(Picture(tmp_path / name, 8, 6), Graphics("blocks", colours=TRUE_COLOUR))[0]


def open_a_hand(console, reply):
    console.wait_for_bytes(b"\x1b[?1049h")
    console.press(reply)
    console.answer()


@pytest.mark.parametrize(
    ("reply", "env", "shown"),
    [
        (KITTY, {}, ["kitty"]),
        (SIXEL, {}, ["sixel"]),
        ("\x1b[?65;1;9c", {}, ["blocks"]),
        ("", {}, ["blocks"]),
        (SIXEL, {"DOREHAMI_PICTURES": "blocks"}, ["blocks"]),
        (KITTY, {"NO_COLOR": 1}, []),
    ],
)
def test_the_terminals_answer_picks_the_protocol(reply, env, shown):
    with Console(*DETECTIVE, board=True, env=env) as console:
        open_a_hand(console, reply)
        assert "کارت‌های شما" in console.text
        assert [protocol for protocol, sign in SIGNS.items() if re.search(sign, console.raw)] == shown


def test_a_hands_pictures_leave_kitty_with_the_private_screen():
    with Console(*DETECTIVE, board=True) as console:
        open_a_hand(console, KITTY)
        for key in ("دریا", "1"):
            console.answer(key)
        kept = set()
        for action, number in re.findall(rb"\x1b_Ga=([Td]),(?:f=100|d=I),i=(\d+)", console.raw):
            kept.add(number) if action == b"T" else kept.remove(number)
        # Only the card that was played is left.
        assert (console.raw.count(b"a=T"), len(kept)) == (7, 1)


def test_no_other_command_loads_the_picture_libraries():
    script = (
        "import sys; from dorehami.cli.main import main; main(['detective', 'play', '--bots', '4']); main(['--help']);"
        "sys.exit(bool({'PIL', 'resvg_py'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=False).returncode == 0
