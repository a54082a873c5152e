"""The checks on what a user defines, shared by the forms, the actions and the repairs."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any, NamedTuple

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.group import expand_entity_ids

from ..const import CONF_TAGS, DOMAIN, MAX_OBJECTS, STATE_NOTHING, SubentryType
from ..core.contradictions import Contradiction, contradictions
from ..core.sources.rfid import normalise_epc
from ..core.sources.rule import Rule
from ..core.sources.rules import default_rule
from .asked_objects import CONF_ASKED, objects_reading
from .definitions import Definitions, async_read_definitions, name_of, subentries
from .references import IN_PROGRESS, IN_USE, entity_name, exists, object_id_of, owner_of
from .sources import in_unit, kind_of, read_source

LONGEST_NAME = 100
# An activity's name is a sensor's state, where these mean something else, or look as if they did.
RESERVED_NAMES = frozenset({STATE_NOTHING, STATE_UNAVAILABLE, STATE_UNKNOWN})


class Problem(NamedTuple):
    """A translated error, and the tag or name that its message shows."""

    key: str
    subject: str = ""


def entity_problem(hass: HomeAssistant, key: str, entity_id: str) -> Problem:
    """Return an error that names an entity."""
    return Problem(key, entity_name(hass, entity_id))


def redrafted(subentry: ConfigSubentry, data: Mapping[str, Any]) -> ConfigSubentry:
    """Return a subentry as it would be with other data."""
    return replace(subentry, data=MappingProxyType(dict(data)))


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
    """Return the object that a user means by an entity: the one added for it, if just one."""
    object_id = object_id_of(hass, entity_id)
    ruled = [s.subentry_id for s in objects_reading(entry, object_id) if CONF_ASKED not in s.data]
    return ruled[0] if len(ruled) == 1 else object_id


def is_ours(hass: HomeAssistant, entity_id: str) -> bool:
    """Return whether Habitus provides the entity."""
    entity = er.async_get(hass).async_get(entity_id)
    return entity is not None and entity.platform == DOMAIN


def rule_problem(hass: HomeAssistant, rule: Rule | None, entity_id: str) -> Problem | None:
    """Return why an object's rule, or the default one, could never find this entity in use."""
    if (state := hass.states.get(entity_id)) is None:
        return entity_problem(hass, "unknown_entity", entity_id)
    kind = kind_of(hass, entity_id)
    rule = in_unit(rule, kind.unit) if rule else default_rule(*kind)
    fits = rule and rule.suits(kind, state.state, state.attributes.get("options", ()))
    return None if fits else entity_problem(hass, "rule_does_not_fit", entity_id)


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
            return entity_problem(hass, "own_sensor", entity_id)
        if not exists(hass, entity_id):
            return entity_problem(hass, "unknown_entity", entity_id)
    return None


async def async_change_problem(
    hass: HomeAssistant, entry: ConfigEntry, before: Definitions, drafts: Iterable[ConfigSubentry]
) -> Problem | None:
    """Return why these subentries cannot be stored, if they cannot."""
    return change_problem(hass, entry, before, await async_read_definitions(hass, entry, drafts))


def change_problem(
    hass: HomeAssistant,
    entry: ConfigEntry,
    before: Definitions,
    after: Definitions,
    redefined: str | None = None,
) -> Problem | None:
    """Return what a change would make wrong, or else anything wrong with a `redefined` activity.

    What was wrong before does not stand in the way of another change.
    """
    new_objects = {
        key: [
            object_id
            for object_id in activity.inputs
            if key == redefined or not _had(before, key, object_id, after)
        ]
        for key, activity in after.activities.items()
    }
    for key, object_ids in new_objects.items():
        if object_ids and (problem := objects_problem(hass, entry, after, key, object_ids)):
            return problem
    known = set(_contradictions(hass, before))
    for found in _contradictions(hass, after):
        if found not in known or redefined in found.activities:
            names = ", ".join(after.activity_names[key] for key in found.activities)
            return Problem(found.flaw.value, names)
    # Last, since the activity's dialog answers this by asking for a rule.
    unruled = without_rule(after, (key for keys in new_objects.values() for key in keys))
    return entity_problem(hass, "no_rule", unruled) if unruled else None


def without_rule(definitions: Definitions, object_ids: Iterable[str]) -> str | None:
    """Return the entity ID of the first of these objects whose use Habitus cannot tell."""
    sources = filter(None, map(definitions.sources.get, object_ids))
    # A saved entity whose states are not all known is still read, but the form asks about it.
    unsure = (s for s in sources if not (s.rule and (s.has_own_rule or default_rule(*s.kind))))
    return next((source.entity_id for source in unsure), None)


def _had(before: Definitions, activity_id: str, object_id: str, after: Definitions) -> bool:
    """Return whether the activity already had the object, with the entity that it has now."""
    activity = before.activities.get(activity_id)
    if activity is None or object_id not in activity.inputs:
        return False
    return before.objects[object_id].source == after.objects[object_id].source


def _contradictions(hass: HomeAssistant, definitions: Definitions) -> Iterable[Contradiction]:
    # Two objects that read one entity by one rule are the same thing.
    first: dict[tuple[str, Rule | None], str] = {}
    same, sensors = {}, {}
    for key, source in definitions.sources.items():
        if source.entity_id and not definitions.objects[key].context:
            same[key] = first.setdefault((source.entity_id, source.rule), key)
            owner = owner_of(hass, source.entity_id, IN_PROGRESS)
            if owner and owner in definitions.activities:
                sensors[key] = owner
    activities = {
        key: activity.renamed(lambda object_id: same.get(object_id, object_id))
        for key, activity in definitions.activities.items()
    }
    return contradictions(activities, sensors)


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
