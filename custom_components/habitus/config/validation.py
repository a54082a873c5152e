"""The checks on what a user defines, shared by the forms, the actions and the repairs."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import (
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.group import expand_entity_ids

from ..const import CONF_ENTITY, CONF_TAGS, DOMAIN, MAX_OBJECTS, STATE_NOTHING, SubentryType
from ..core.activity import Activity
from ..core.conditions import loop_of_conditions
from ..core.sources.rfid import normalise_epc
from ..core.sources.rule import Rule
from ..core.sources.rules import default_rule
from .definitions import Definitions, name_of, subentries
from .references import IN_PROGRESS, IN_USE, exists, object_id_of, owner_of
from .sources import in_unit, kind_of, read_source

LONGEST_NAME = 100
# An activity's name is a sensor's state, where these mean something else, or look as if they did.
RESERVED_NAMES = frozenset({STATE_NOTHING, STATE_UNAVAILABLE, STATE_UNKNOWN})


class Problem(NamedTuple):
    """A translated error, and the entity ID, tag or name that its message shows."""

    key: str
    subject: str = ""


def name_problem(
    entry: ConfigEntry, kind: SubentryType, name: str, own_id: str | None
) -> Problem | None:
    """Return why a subentry cannot have this name, if it cannot."""
    if not 0 < len(name) <= LONGEST_NAME:
        return Problem("invalid_name")
    if kind is SubentryType.ACTIVITY and name.casefold() in RESERVED_NAMES:
        return Problem("reserved_name", name)
    for other in subentries(entry, kind):
        if other.subentry_id != own_id and other.title.casefold() == name.casefold():
            return Problem("duplicate_name", other.title)
    return None


def read_tags(entry: ConfigEntry, typed: Iterable[str], own_id: str | None) -> list[str] | Problem:
    """Return the typed EPCs as they are stored, or why they cannot be."""
    tags = []
    for text in filter(str.strip, typed):
        try:
            tags.append(normalise_epc(text))
        except ValueError:
            return Problem("invalid_tag", text)
    for other in subentries(entry, SubentryType.OBJECT):
        if other.subentry_id != own_id and not set(tags).isdisjoint(other.data.get(CONF_TAGS, ())):
            return Problem("duplicate_tag", other.title)
    return list(dict.fromkeys(tags)) or Problem("no_tags")


def chosen_object_id(hass: HomeAssistant, entry: ConfigEntry, entity_id: str) -> str:
    """Return the object that a user means by an entity: the one with its own rule, if just one."""
    object_id = object_id_of(hass, entity_id)
    ruled = [key for key, s in entry.subentries.items() if s.data.get(CONF_ENTITY) == object_id]
    return ruled[0] if len(ruled) == 1 else object_id


def is_ours(hass: HomeAssistant, entity_id: str) -> bool:
    """Return whether Habitus provides the entity."""
    entity = er.async_get(hass).async_get(entity_id)
    return entity is not None and entity.platform == DOMAIN


def rule_problem(hass: HomeAssistant, rule: Rule | None, entity_id: str) -> Problem | None:
    """Return why an object's rule, or the default one, could never find this entity in use."""
    if (state := hass.states.get(entity_id)) is None:
        return Problem("unknown_entity", entity_id)
    kind = kind_of(hass, entity_id)
    rule = in_unit(rule, kind.unit) if rule else default_rule(*kind)
    fits = rule and rule.suits(kind, state.state, state.attributes.get("options", ()))
    return None if fits else Problem("rule_does_not_fit", entity_id)


def objects_problem(
    hass: HomeAssistant,
    entry: ConfigEntry,
    definitions: Definitions,
    activity_id: str | None,
    object_ids: Collection[str],
) -> Problem | None:
    """Return why an activity cannot have these objects, if it cannot."""
    if len({*definitions.chosen_objects, *object_ids}) > MAX_OBJECTS:
        return Problem("too_many_objects")
    for object_id in object_ids:
        if object_id in definitions.tagged:
            continue
        source = definitions.sources.get(object_id) or read_source(hass, object_id)
        if (entity_id := source.entity_id) is None:
            return Problem("unknown_entity", name_of(hass, entry, object_id))
        if _follows(hass, definitions, entity_id, activity_id, set()):
            return Problem("own_sensor", entity_id)
        if not exists(hass, entity_id):
            return Problem("unknown_entity", entity_id)
        if source.rule is None:
            return Problem("no_rule", entity_id)
    return None


def conditions_problem(hass: HomeAssistant, definitions: Definitions, key: str) -> Problem | None:
    """Return why an activity's conditions could never hold or never settle, if that is so."""
    if definitions.activities[key].excludes_itself:
        return Problem("needs_and_excludes")

    def with_its_inputs(activity: Activity) -> Activity:
        sources = map(definitions.sources.get, activity.inputs)
        owners = (owner_of(hass, s.entity_id or "", IN_PROGRESS) for s in sources if s)
        return replace(activity, only_while=(*activity.only_while, *filter(None, owners)))

    loop = loop_of_conditions(map(with_its_inputs, definitions.activities.values()))
    names = ", ".join(map(definitions.activity_names.__getitem__, loop))
    return Problem("loop_of_conditions", names) if loop else None


def _follows(
    hass: HomeAssistant,
    definitions: Definitions,
    entity_id: str,
    activity_id: str | None,
    seen: set[str],
) -> bool:
    """Return whether an entity's state comes from the activity, directly or through others."""
    if entity_id in seen:
        return False
    seen.add(entity_id)
    inputs: Iterable[str | None]
    if owner := owner_of(hass, entity_id, IN_PROGRESS):
        if owner == activity_id:
            return True
        other = definitions.activities[owner]
        keys = (key for key in other.inputs if key in definitions.sources)
        inputs = [definitions.sources[key].entity_id for key in keys]
    elif owner := owner_of(hass, entity_id, IN_USE):
        inputs = [definitions.sources[owner].entity_id] if owner in definitions.sources else []
    elif is_ours(hass, entity_id):
        # The current activity, the prediction and the figures follow from every activity.
        return True
    else:
        members = state.attributes.get("entity_id") if (state := hass.states.get(entity_id)) else ()
        inputs = (
            members if isinstance(members, list | tuple) else expand_entity_ids(hass, [entity_id])
        )
    return any(_follows(hass, definitions, found, activity_id, seen) for found in inputs if found)
