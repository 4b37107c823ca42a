"""Dataclasses to JSON and back, checked against their annotations. Saves and phones both use it."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")

MAX_DEPTH = 16
MAX_NUMBER = 10**9


class Malformed(ValueError):
    """JSON that is not what its place calls for."""


class TooDeep(Malformed):
    """JSON nested past `MAX_DEPTH`."""


def encode(value: object) -> Any:
    if dataclasses.is_dataclass(value):
        return {field.name: encode(getattr(value, field.name)) for field in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return {str(key): encode(item) for key, item in value.items()}
    if isinstance(value, frozenset | set):
        return sorted(map(encode, value))
    if isinstance(value, tuple | list):
        return [encode(item) for item in value]
    return value


def action_name(action: object, names: Mapping[str, type]) -> str:
    return next(name for name, kind in names.items() if type(action) is kind)


def encode_action(action: object, names: Mapping[str, type]) -> dict[str, Any]:
    return {"type": action_name(action, names), **encode(action)}


def decode_action(data: object, names: Mapping[str, type[T]]) -> T:
    if not isinstance(data, dict) or not isinstance(name := data.get("type"), str) or name not in names:
        raise Malformed("type")
    return decode({key: value for key, value in data.items() if key != "type"}, names[name])


def decode(data: object, kind: type[T]) -> T:
    return cast(T, _decode(data, kind, kind.__name__))


def parse(text: str | bytes) -> Any:
    """`json.loads`, which raises `Malformed` for any invalid or too deeply nested JSON."""
    try:
        data = json.loads(text)
    except RecursionError:
        raise TooDeep from None
    except ValueError:
        raise Malformed("JSON") from None
    level = [data]
    for _ in range(MAX_DEPTH):
        nested = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list))
        if not (level := [child for children in nested for child in children]):
            return data
    raise TooDeep


def _decode(data: Any, kind: Any, place: str) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _decode_either(data, parts, place)
    if origin is Literal and any(type(data) is type(part) and data == part for part in parts):
        return data
    if origin in (tuple, frozenset) and isinstance(data, list):
        kinds = parts[:1] * len(data) if origin is frozenset or parts[-1] is Ellipsis else parts
        if len(kinds) == len(data):
            return origin(_decode(item, part, place) for item, part in zip(data, kinds, strict=True))
    if origin in (dict, Mapping) and parts[0] is str and isinstance(data, dict):
        return {_decode(key, str, place): _decode(item, parts[1], place) for key, item in data.items()}
    if dataclasses.is_dataclass(kind) and isinstance(data, dict):
        return _decode_fields(data, cast(type, kind), place)
    if _is_scalar(data, kind):
        return data
    raise Malformed(place)


def _decode_either(data: object, kinds: tuple[Any, ...], place: str) -> Any:
    for kind in kinds:
        try:
            return _decode(data, kind, place)
        except Malformed:
            continue
    raise Malformed(place)


def _decode_fields(data: dict[str, Any], kind: type, place: str) -> Any:
    hints = _hints(kind)
    if not data.keys() <= hints.keys():
        raise Malformed(place)
    values = {name: _decode(value, hints[name], name) for name, value in data.items()}
    try:
        return kind(**values)
    except TypeError:
        raise Malformed(place) from None


def _is_scalar(data: Any, kind: Any) -> bool:
    if kind is str and isinstance(data, str):
        # JSON can spell a lone surrogate, which no file or screen can hold.
        return data.isascii() or data == data.encode("utf-8", "replace").decode()
    if kind in (int, float):
        return type(data) in (int, kind) and abs(data) <= MAX_NUMBER
    return kind in (bool, NoneType) and type(data) is kind


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)
