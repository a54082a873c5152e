"""Make objects of tags: one that is named on the page, or a pasted list."""

from collections.abc import Iterable
from types import MappingProxyType
from typing import Any

import probatio
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.const import ERR_INVALID_FORMAT
from homeassistant.components.websocket_api.decorators import (
    async_response,
    require_admin,
    websocket_command,
)
from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import HomeAssistant

from ..actions.common import async_running_home
from ..config.definitions import subentries
from ..config.validation import name_problem
from ..const import CONF_KIND, CONF_SENSITIVITY, CONF_TAGS, DOMAIN, MAX_OBJECTS, SubentryType
from ..core.formats.tag_list import ListedTag, TagListError, read_tag_list
from ..core.sources.rfid import ObjectKind, Sensitivity, normalise_epc
from ..runtime.queries import refusal
from .common import Json

# Room for several tags on each of the most objects that a home can have.
LONGEST_LIST = 200_000
# More lines than this with one name mean that the wrong column was taken for the names.
MOST_TAGS = 16

_KIND: dict[Any, Any] = {
    probatio.Optional(CONF_KIND, default=ObjectKind.HANDHELD.value): probatio.Coerce(ObjectKind)
}


class _ConflictError(Exception):
    """A tag cannot be added. The key is that of the message."""

    def __init__(self, key: str, tag: ListedTag, name: str = "") -> None:
        super().__init__(key)
        self.key, self.line, self.name = key, tag.line, name


@require_admin
@websocket_command(
    {
        "type": f"{DOMAIN}/add_tag",
        probatio.Required("epc"): probatio.All(str, normalise_epc),
        probatio.Required("name"): str,
        **_KIND,
    }
)
@async_response
async def add_tag(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    """Make an object of one tag."""
    tag = ListedTag(1, msg["epc"], msg["name"].strip())
    try:
        added = await _async_add(hass, [tag], msg[CONF_KIND])
    except _ConflictError as error:
        _refuse(connection, msg, error.key, name=error.name)
    else:
        connection.send_result(msg["id"], added)


@require_admin
@websocket_command(
    {
        "type": f"{DOMAIN}/add_tags",
        probatio.Required("text"): probatio.All(str, probatio.Length(max=LONGEST_LIST)),
        **_KIND,
    }
)
@async_response
async def add_tags(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    """Make objects of all the tags in a list, or of none."""
    try:
        tags = await hass.async_add_executor_job(read_tag_list, msg["text"])
        added = await _async_add(hass, tags, msg[CONF_KIND])
    except TagListError as error:
        _refuse(connection, msg, f"line_{error.flaw}", line=error.line)
    except _ConflictError as error:
        _refuse(connection, msg, f"line_{error.key}", line=error.line, name=error.name)
    else:
        if tags:
            connection.send_result(msg["id"], added)
        else:
            _refuse(connection, msg, "list_is_empty")


def _refuse(connection: ActiveConnection, msg: Json, key: str, **placeholders: object) -> None:
    """Answer with an error. Raising it would put each slip of the keyboard in the log."""
    error = refusal(key, **placeholders)
    connection.send_error(
        msg["id"], ERR_INVALID_FORMAT, str(error), key, DOMAIN, error.translation_placeholders
    )


async def _async_add(hass: HomeAssistant, tags: list[ListedTag], kind: ObjectKind) -> Json:
    home = await async_running_home(hass)
    async with home.changing:
        room = MAX_OBJECTS - len(home.definitions.chosen_objects)
        objects = await hass.async_add_executor_job(_new_objects, home.entry, tags, room)
        await home.async_add_subentries(_subentry(own, kind) for own in objects)
    added = sum(map(len, objects))
    return {"objects": len(objects), "tags": added, "known": len({t.epc for t in tags}) - added}


def _new_objects(entry: ConfigEntry, tags: Iterable[ListedTag], room: int) -> list[list[ListedTag]]:
    """Group the tags by name. One that has its name already is passed over."""
    known = subentries(entry, SubentryType.OBJECT)
    owners = {epc: item.title for item in known for epc in item.data.get(CONF_TAGS, ())}
    objects: dict[str, list[ListedTag]] = {}
    for tag in tags:
        name = tag.name.casefold()
        if (owner := owners.get(tag.epc)) is not None:
            if owner.casefold() != name:
                raise _ConflictError("duplicate_tag", tag, owner)
            continue
        if name not in objects:
            if problem := name_problem(entry, SubentryType.OBJECT, tag.name, None):
                raise _ConflictError(problem.key, tag, problem.subject)
            if len(objects) >= room:
                raise refusal("too_many_objects")
        elif len(objects[name]) >= MOST_TAGS:
            raise _ConflictError("too_many_tags", tag, tag.name)
        objects.setdefault(name, []).append(tag)
        owners[tag.epc] = tag.name
    return list(objects.values())


def _subentry(tags: list[ListedTag], usual: ObjectKind) -> ConfigSubentry:
    data = {
        CONF_TAGS: [tag.epc for tag in tags],
        CONF_KIND: next((tag.kind for tag in tags if tag.kind), usual).value,
        CONF_SENSITIVITY: Sensitivity.MEDIUM.value,
    }
    return ConfigSubentry(
        data=MappingProxyType(data),
        subentry_type=SubentryType.OBJECT.value,
        title=tags[0].name,
        unique_id=None,
    )
