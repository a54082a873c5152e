"""Turn dataclasses into plain JSON values and back, so that nothing is ever pickled.

The keys are the storage format. A field that is renamed keeps its key with `stored_as`, a key
that no field has any longer is passed over, and a field that is added needs a default.
"""

import math
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache, partial
from operator import attrgetter, call
from sys import intern
from types import NoneType, UnionType
from typing import Any, TypeAliasType, cast, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

type _Converter = Callable[[Any], Any]

_PLAIN = frozenset({str, int, bool, NoneType})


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
    return _dumper(kind)(value)


def load[T](kind: type[T], data: Any) -> T:
    """Rebuild what `dump` was given. Raise ValueError if `data` does not fit `kind`."""
    try:
        return cast(T, _loader(cast(Any, kind))(data))
    except (AttributeError, KeyError, TypeError) as error:
        raise ValueError(f"Not a valid {kind.__name__}: {error!r}") from error


@cache
def _dumper(kind: type) -> _Converter:
    if keys := stored_keys(kind).items():
        return lambda value: {key: dump(getattr(value, name)) for key, name in keys}
    by_base: dict[type | tuple[type, ...], _Converter] = {
        dict: lambda value: {key: dump(item) for key, item in value.items()},
        (list, tuple): lambda value: list(map(dump, value)),
        Enum: attrgetter("value"),
        np.generic: lambda value: dump(value.item()),
        float: str,
        (set, frozenset): sorted,
        np.ndarray: _dump_array,
    }
    for base, convert in by_base.items():
        if issubclass(kind, base):
            return convert
    raise TypeError(f"{kind.__name__} has no plain form")


def _dump_array(array: NDArray[Any]) -> dict[str, Any]:
    flat = array.ravel()
    # A float32's own shortest digits are half as many as those of its float64.
    numbers = (flat.astype(str).astype(float) if flat.dtype == np.float32 else flat).tolist()
    numbers = numbers if np.isfinite(array).all() else dump(numbers)
    return {"dtype": array.dtype.name, "shape": list(array.shape), "values": numbers}


@cache
def _loader(kind: Any) -> _Converter:
    """Read a type's annotations once, and return the function that rebuilds its values."""
    origin, arguments = get_origin(kind) or kind, get_args(kind)
    if isinstance(origin, TypeAliasType):
        return _loader(origin.__value__)
    if origin is UnionType:
        (present,) = (_loader(argument) for argument in arguments if argument is not NoneType)
        return lambda data: None if data is None else present(data)
    if origin is np.ndarray:
        return lambda data: np.array(data["values"], data["dtype"]).reshape(data["shape"])
    if origin is dict:
        value = _loader(arguments[1])
        return lambda data: {key: value(item) for key, item in data.items()}
    if origin is tuple and arguments[-1] is not Ellipsis:
        places = list(map(_loader, arguments))
        return lambda data: tuple(map(call, places, data, strict=True))
    if origin in (list, tuple, set, frozenset):
        element = _loader(arguments[0])
        return lambda data: origin(map(element, _checked(data, list, tuple)))
    if is_dataclass(origin):
        return _dataclass_loader(kind)
    if issubclass(origin, tuple):
        places = list(map(_loader, get_type_hints(kind).values()))
        return lambda data: kind(*map(call, places, data, strict=True))
    return partial(_load_scalar, kind)


def _dataclass_loader(kind: type) -> _Converter:
    hints = get_type_hints(kind)
    parts = [(key, name, _loader(hints[name])) for key, name in stored_keys(kind).items()]

    def load_fields(data: dict[str, Any]) -> Any:
        given = {name: part(data[key]) for key, name, part in parts if key in data}
        if data and not given:
            raise KeyError(next(iter(data)))
        return kind(**given)

    return load_fields


def _load_scalar(kind: type, data: Any) -> Any:
    # An id comes up thousands of times, and is kept once.
    return intern(data) if kind is str else kind(_checked(data, int) if kind is bool else data)


def _checked(data: Any, *kinds: type) -> Any:
    if not isinstance(data, kinds):
        raise TypeError(f"{data!r} is not a {kinds[0].__name__}")
    return data
