"""Reads whole numbers, typed in Latin, Persian or Arabic digits."""

from dorehami.inputs.errors import InputError
from dorehami.inputs.text import ascii_digits, plain


def whole_number(text: str) -> int:
    try:
        return int(plain(str(text)))
    except ValueError:
        raise InputError("cli.not-a-number", value=plain(text[:40])) from None


def read_number(line: str, least: int, most: int, default: int | None = None) -> int:
    digits = ascii_digits(plain(line))
    if not digits and default is not None:
        return default
    if not (digits.isascii() and digits.isdigit() and len(digits) < 12 and least <= int(digits) <= most):
        raise InputError("prompt.number-between", least=least, most=most)
    return int(digits)


def read_numbers(line: str, most: int, count: int | None = None) -> list[int]:
    parts = line.translate(str.maketrans(",،+و", "    ")).split()
    if most < 10:
        parts = list("".join(parts))
    numbers = [read_number(part, 1, most) for part in parts]
    if len(set(numbers)) < len(numbers):
        raise InputError("prompt.number-twice")
    if count is not None and len(numbers) != count:
        raise InputError("prompt.number-count", count=count, most=most)
    return numbers
