"""Turn dataclasses into plain JSON values and back, so that nothing is ever pickled.

The keys are the storage format. A field that is renamed keeps its key with `stored_as`, a key
that no field has any longer is passed over, and a field that is added needs a default.
"""

import math
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeAliasType, cast, get_args, get_origin, get_type_hints

import numpy as np

_PLAIN = frozenset({str, int, bool, NoneType})
_hints = cache(get_type_hints)


def stored_as(key: str) -> dict[str, str]:
    """Return the metadata of a field whose stored key is not its name."""
    return {"key": key}


@cache
def stored_keys(kind: type) -> dict[str, str]:
    """Return the name of each of a dataclass's fields, by its stored key."""
    found = fields(kind) if is_dataclass(kind) else ()
    return {field.metadata.get("key", field.name): field.name for field in found}


def dump(value: Any) -> Any:
    """Return a copy of `value` made of dicts, lists, strings and finite numbers."""
    kind: type = type(value)
    if kind in _PLAIN or (kind is float and math.isfinite(value)):
        return value
    if names := stored_keys(kind):
        return {key: dump(getattr(value, name)) for key, name in names.items()}
    match value:
        case dict():
            return {key: dump(item) for key, item in value.items()}
        case list() | tuple():
            return [dump(item) for item in value]
        case Enum():
            return value.value
        case float() if not math.isfinite(value):
            return str(value)
        case set() | frozenset():
            return sorted(value)
        case np.ndarray():
            # A float32's own shortest digits are half as many as those of its float64.
            flat = value.ravel()
            numbers = (
                flat.astype(str).astype(float) if flat.dtype == np.float32 else flat
            ).tolist()
            numbers = numbers if np.isfinite(value).all() else dump(numbers)
            return {"dtype": value.dtype.name, "shape": list(value.shape), "values": numbers}
        case np.generic():
            return dump(value.item())
    raise TypeError(f"{kind.__name__} has no plain form")


def load[T](kind: type[T], data: Any) -> T:
    """Rebuild what `dump` was given. Raise ValueError if `data` does not fit `kind`."""
    try:
        return cast(T, _load(kind, data))
    except (AttributeError, KeyError, TypeError) as error:
        raise ValueError(f"Not a valid {kind.__name__}: {error!r}") from error


def _load(kind: Any, data: Any) -> Any:
    origin, arguments = get_origin(kind) or kind, get_args(kind)
    if isinstance(origin, TypeAliasType):
        return _load(origin.__value__, data)
    if origin is UnionType:
        (present,) = (argument for argument in arguments if argument is not NoneType)
        return None if data is None else _load(present, data)
    if origin is np.ndarray:
        return np.array(data["values"], data["dtype"]).reshape(data["shape"])
    if origin is dict:
        return {key: _load(arguments[1], item) for key, item in data.items()}
    if origin is tuple and arguments[-1] is not Ellipsis:
        return tuple(_load(*pair) for pair in zip(arguments, data, strict=True))
    if origin in (list, tuple, set, frozenset):
        return origin(_load(arguments[0], item) for item in data)
    if is_dataclass(origin):
        given = {name: data[key] for key, name in stored_keys(kind).items() if key in data}
        if data and not given:
            raise KeyError(next(iter(data)))
        return kind(**{name: _load(_hints(kind)[name], item) for name, item in given.items()})
    if issubclass(origin, tuple):
        return kind(*(_load(*pair) for pair in zip(_hints(kind).values(), data, strict=True)))
    if data is None:
        raise TypeError(f"missing {kind.__name__}")
    return kind(data)
