"""Give tags to new or existing objects: one that is named on the page, or a pasted list."""

from collections.abc import Iterable
from dataclasses import dataclass, field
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
from ..config.definitions import new_subentry, subentries
from ..config.validation import name_problem
from ..const import CONF_KIND, CONF_SENSITIVITY, CONF_TAGS, DOMAIN, MAX_OBJECTS, SubentryType
from ..core.formats.tag_list import ListedTag, TagListError, read_tag_list
from ..core.sources.rfid import ObjectKind, Sensitivity, normalise_epc
from ..runtime.home import Home
from ..runtime.queries import refusal
from .common import Json

# Room for several tags on each of the most objects that a home can have.
LONGEST_LIST = 200_000
# More lines than this with one name mean that the wrong column was taken for the names.
MOST_TAGS = 16

_OPTIONS: dict[Any, Any] = {
    probatio.Optional(CONF_KIND, default=ObjectKind.HANDHELD.value): probatio.Coerce(ObjectKind),
    # Answer with what would be added, and add nothing.
    probatio.Optional("preview", default=False): bool,
}


@dataclass(slots=True)
class _Addition:
    """The new tags of one object."""

    name: str
    kind: ObjectKind | None = None
    existing: ConfigSubentry | None = None
    epcs: list[str] = field(default_factory=list)

    @property
    def all_epcs(self) -> list[str]:
        return [*(self.existing.data[CONF_TAGS] if self.existing else ()), *self.epcs]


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
        **_OPTIONS,
    }
)
@async_response
async def add_tag(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    """Give one tag to the object of a name."""
    tag = ListedTag(1, msg["epc"], msg["name"].strip())
    try:
        added = await _async_add(hass, [tag], msg)
    except _ConflictError as error:
        _refuse(connection, msg, error.key, name=error.name)
    else:
        connection.send_result(msg["id"], added)


@require_admin
@websocket_command(
    {
        "type": f"{DOMAIN}/add_tags",
        probatio.Required("text"): probatio.All(str, probatio.Length(max=LONGEST_LIST)),
        **_OPTIONS,
    }
)
@async_response
async def add_tags(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    """Add all the tags in a list, or none."""
    try:
        tags = await hass.async_add_executor_job(read_tag_list, msg["text"])
        added = await _async_add(hass, tags, msg)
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


async def _async_add(hass: HomeAssistant, tags: list[ListedTag], msg: Json) -> Json:
    home, usual = await async_running_home(hass), msg[CONF_KIND]
    async with home.storage.changing:
        room = MAX_OBJECTS - len(home.definitions.chosen_objects)
        additions = await hass.async_add_executor_job(_additions, home.entry, tags, room)
        added = sum(len(addition.epcs) for addition in additions)
        known = len({tag.epc for tag in tags}) - added
        if msg["preview"]:
            return {"additions": [_shown(each, usual) for each in additions], "known": known}
        await _async_extend(home, additions)
        new = [addition for addition in additions if not addition.existing]
        await home.async_add_subentries(_subentry(addition, usual) for addition in new)
    return {"objects": len(new), "tags": added, "known": known}


def _additions(entry: ConfigEntry, tags: Iterable[ListedTag], room: int) -> list[_Addition]:
    """Group the tags by name. One that has its name already is passed over."""
    tagged = [item for item in subentries(entry, SubentryType.OBJECT) if CONF_TAGS in item.data]
    owners = {epc: item.title for item in tagged for epc in item.data[CONF_TAGS]}
    objects = {
        item.title.casefold(): _Addition(item.title, ObjectKind(item.data[CONF_KIND]), item)
        for item in tagged
    }
    for tag in tags:
        name, owner = tag.name.casefold(), owners.get(tag.epc)
        if owner is not None and owner.casefold() != name:
            raise _ConflictError("duplicate_tag", tag, owner)
        if name not in objects:
            if problem := name_problem(entry, SubentryType.OBJECT, tag.name, None):
                raise _ConflictError(problem.key, tag, problem.subject)
            if len(objects) - len(tagged) >= room:
                raise refusal("too_many_objects")
        addition = objects.setdefault(name, _Addition(tag.name))
        addition.kind = addition.kind or tag.kind
        if tag.kind not in (None, addition.kind):
            raise _ConflictError("other_kind", tag, addition.name)
        if owner is None:
            if len(addition.all_epcs) >= MOST_TAGS:
                raise _ConflictError("too_many_tags", tag, addition.name)
            addition.epcs.append(tag.epc)
            owners[tag.epc] = addition.name
    return [addition for addition in objects.values() if addition.epcs]


def _shown(addition: _Addition, usual: ObjectKind) -> Json:
    return {
        "name": addition.name,
        "kind": addition.kind or usual,
        "epcs": addition.epcs,
        "exists": addition.existing is not None,
    }


async def _async_extend(home: Home, additions: Iterable[_Addition]) -> None:
    """Give the objects that exist their new tags."""
    extended = [(each.existing, each.all_epcs) for each in additions if each.existing]
    # A dialog may have deleted one while the list was being read.
    if any(item.subentry_id not in home.entry.subentries for item, _ in extended):
        raise refusal("not_tagged")
    for item, epcs in extended:
        data = item.data | {CONF_TAGS: epcs}
        home.hass.config_entries.async_update_subentry(home.entry, item, data=data)
    await home.rereader.async_wait()


def _subentry(addition: _Addition, usual: ObjectKind) -> ConfigSubentry:
    data = {
        CONF_TAGS: addition.epcs,
        CONF_KIND: (addition.kind or usual).value,
        CONF_SENSITIVITY: Sensitivity.MEDIUM.value,
    }
    return new_subentry(SubentryType.OBJECT, addition.name, data)
