"""Turns catalogue keys into sentences, for the terminal and the phone alike."""

from __future__ import annotations

from dorehami.data.catalogue import section, template
from dorehami.inputs.errors import InputError

_PERSIAN_DIGITS = str.maketrans("0123456789-", "۰۱۲۳۴۵۶۷۸۹−")


class Wording:
    """`say("amirza.word-size", least=2, most=12)`: whole numbers get the language's digits, lists its comma."""

    def __init__(self, language: str = "fa") -> None:
        self.language = language

    def __call__(self, key: str, /, **values: object) -> str:
        return template(self.language, key).format_map({name: self.value(value) for name, value in values.items()})

    def value(self, value: object) -> str:
        if isinstance(value, int):
            return str(value).translate(_PERSIAN_DIGITS) if self.language == "fa" else str(value)
        if isinstance(value, float):
            digits = f"{value:.1f}"
            return digits.translate(_PERSIAN_DIGITS).replace(".", "٫") if self.language == "fa" else digits
        if isinstance(value, list | tuple):
            return ("، " if self.language == "fa" else ", ").join(map(self.value, value))
        return self.error(value) if isinstance(value, InputError) else str(value)

    def error(self, error: InputError) -> str:
        return self(error.key, **error.details)

    def has(self, key: str) -> bool:
        name, _, entry = key.partition(".")
        return entry in section(self.language, name)
