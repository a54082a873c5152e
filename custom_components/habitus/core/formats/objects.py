"""objects.json: what Home Assistant knows of each object's entity, under the object's name."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..care.roles import Facts, meanings_in, role_of
from ..model import Nature, ObjectDefinition, Role
from ..sources.nature import nature_of
from ..sources.rule import EntityKind
from .definitions import SURROGATE
from .files import MEGABYTE, InputError, quoted, read_json

MAX_OBJECTS_BYTES = 2 * MEGABYTE

_USUAL_UNITS = {
    "power": "W",
    "apparent_power": "VA",
    "current": "A",
    "humidity": "%",
    "temperature": "°C",
}


class Described(NamedTuple):
    """One object of the file. Each field is optional."""

    device_class: str | None = None
    unit: str | None = None
    area: str | None = None
    # An export has uses in place of readings, under the user's names, which tell none of these.
    domain: str | None = None
    nature: Nature | None = None
    timed: bool = False
    role: Role | None = None
    # What the entity is called, where the object goes by its ID.
    name: str | None = None

    def kind(self, name: str) -> EntityKind:
        """Return what the object's entity is. A history download names it by its entity ID."""
        unit = self.unit or _USUAL_UNITS.get(self.device_class or "")
        return EntityKind(self.domain or name.lower().rpartition(".")[0], self.device_class, unit)

    def definition(self, name: str, *, is_object: bool = True) -> ObjectDefinition:
        """Return it as the engine takes it. `is_object` is as in `Facts`."""
        domain = self.kind(name).domain
        nature = self.nature or nature_of(domain, self.device_class)
        names = name.rpartition(".")[2], self.name or ""
        facts = Facts(domain, self.device_class, names, self.area or "", is_object=is_object)
        return ObjectDefinition(
            nature=nature,
            device_class=self.device_class,
            area=self.area,
            person=name if domain == "person" else None,
            timed=self.timed,
            role=self.role or role_of(facts, meanings_in("en")),
        )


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
        if not isinstance(value, (bool if field == "timed" else str) | None):
            raise ValueError(f"{field} must be {'true or false' if field == 'timed' else 'text'}")
        if isinstance(value, str) and SURROGATE.search(value):
            raise ValueError(f"{field} has half a character")
    given = {field: value for field, value in fields.items() if value}
    if "device_class" in given:
        given["device_class"] = given["device_class"].strip().lower()
    for field, choices in ("nature", Nature), ("role", Role):
        if field in given:
            if given[field] not in choices:
                raise ValueError(f"{field} must be one of {', '.join(choices)}")
            given[field] = choices(given[field])
    return Described(**given)
