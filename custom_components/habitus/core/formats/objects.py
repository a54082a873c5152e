"""objects.json: what Home Assistant knows of each object's entity, under the object's name."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..model import Nature, ObjectDefinition
from ..sources.nature import nature_of
from ..sources.rule import EntityKind
from .files import MEGABYTE, InputError, quoted, read_json

MAX_OBJECTS_BYTES = 2 * MEGABYTE


class Described(NamedTuple):
    """One object of the file. Each field is optional."""

    device_class: str | None = None
    unit: str | None = None
    area: str | None = None
    # An export names objects as the user does, so their names do not tell this.
    nature: Nature | None = None

    def kind(self, name: str) -> EntityKind:
        """Return what the object's entity is. A history download names it by its entity ID."""
        return EntityKind(name.lower().rpartition(".")[0], self.device_class, self.unit)

    def definition(self, name: str) -> ObjectDefinition:
        """Return the object as the engine takes it."""
        nature = self.nature or nature_of(*self.kind(name)[:2])
        return ObjectDefinition(nature=nature, device_class=self.device_class, area=self.area)


def read_objects(path: Path) -> dict[str, Described]:
    """Return what the file says of each object."""
    objects = read_json(path, MAX_OBJECTS_BYTES)
    if not isinstance(objects, dict):
        raise InputError(path, 'must describe objects, like {"sensor.kettle": {"unit": "W"}}')
    described = {}
    for name, fields in objects.items():
        try:
            described[name] = _described(fields)
        except ValueError as error:
            raise InputError(path, f"object {quoted(name)}: {error}") from error
    return described


def objects_text(objects: Mapping[str, Described]) -> str:
    """Return the file that `read_objects` reads back."""
    given = {
        name: {field: value for field, value in described._asdict().items() if value}
        for name, described in objects.items()
    }
    return json.dumps(given, ensure_ascii=False, indent=2) + "\n"


def _described(fields: object) -> Described:
    if not isinstance(fields, dict):
        raise ValueError('it must look like {"device_class": "power", "unit": "W"}')
    for field, value in fields.items():
        if field not in Described._fields:
            raise ValueError(f"{quoted(field)} is not one of {', '.join(Described._fields)}")
        if not isinstance(value, str | None):
            raise ValueError(f"{field} must be text")
    given = {field: value for field, value in fields.items() if value}
    if "nature" in given:
        if given["nature"] not in Nature:
            raise ValueError(f"nature must be one of {', '.join(Nature)}")
        given["nature"] = Nature(given["nature"])
    return Described(**given)
