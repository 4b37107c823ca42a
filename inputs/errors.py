"""The error for bad input. It carries a catalogue key, so that each front end words it in its own language."""

from dorehami.data.catalogue import template


class InputError(ValueError):
    """Input that cannot be used. `str()` names the cause in English."""

    def __init__(self, key: str, /, **details: object) -> None:
        super().__init__(key)
        self.key = key
        self.details = details

    def __str__(self) -> str:
        values = {
            name: ", ".join(map(str, value)) if isinstance(value, list | tuple) else value
            for name, value in self.details.items()
        }
        return template("en", self.key).format_map(values)
