"""Actions that start, end and extend an activity."""

from typing import Any

import probatio
from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import HomeAssistant, ServiceCall, callback
from homeassistant.helpers import config_validation as cv

from ..config.asked_objects import objects_reading
from ..config.references import entity_name, object_id_of
from ..config.validation import async_change_problem, chosen_object_id, redrafted
from ..const import CONF_OBJECTS, CONF_SUSTAINING
from ..runtime.home import Home
from ..runtime.queries import refusal
from .common import ACTIVITY, ATTR_ACTIVITY, activity_of, async_save, register_admin_action

ATTR_OBJECT = "object"


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register the actions."""
    register_admin_action(hass, "start_activity", _async_start, ACTIVITY)
    register_admin_action(hass, "end_activity", _async_end, ACTIVITY)
    fields = ACTIVITY | {probatio.Required(ATTR_OBJECT): cv.entity_id}
    register_admin_action(hass, "remove_object", _async_remove_object, fields)
    fields |= {probatio.Optional(CONF_SUSTAINING, default=False): cv.boolean}
    register_admin_action(hass, "add_object", _async_add_object, fields)


async def _async_start(home: Home, call: ServiceCall) -> None:
    with home.driver.now() as now:
        home.engine.start(now, activity_of(home, call.data[ATTR_ACTIVITY]))
    await async_save(home)


async def _async_end(home: Home, call: ServiceCall) -> None:
    with home.driver.now() as now:
        home.engine.end(now, activity_of(home, call.data[ATTR_ACTIVITY]))
    await async_save(home)


async def _async_add_object(home: Home, call: ServiceCall) -> None:
    hass, entry, entity_id = home.hass, home.entry, call.data[ATTR_OBJECT]
    subentry = entry.subentries[activity_of(home, call.data[ATTR_ACTIVITY])]
    added = chosen_object_id(hass, entry, entity_id)
    starting, sustaining = subentry.data[CONF_OBJECTS], subentry.data.get(CONF_SUSTAINING, [])
    if {added, object_id_of(hass, entity_id)} & {*starting, *sustaining}:
        return
    field = CONF_SUSTAINING if call.data[CONF_SUSTAINING] else CONF_OBJECTS
    data = {**subentry.data, field: [*subentry.data.get(field, []), added]}
    await _async_redefine(home, subentry, data)


async def _async_remove_object(home: Home, call: ServiceCall) -> None:
    hass, entry, entity_id = home.hass, home.entry, call.data[ATTR_OBJECT]
    subentry = entry.subentries[activity_of(home, call.data[ATTR_ACTIVITY])]
    entity, name = object_id_of(hass, entity_id), entity_name(hass, entity_id)
    removed = {entity, *(ruled.subentry_id for ruled in objects_reading(entry, entity))}
    data = dict(subentry.data)
    for field in data.keys() & {CONF_OBJECTS, CONF_SUSTAINING}:
        data[field] = [key for key in data[field] if key not in removed]
    if data == subentry.data:
        raise refusal("not_its_object", subject=name, activity=subentry.title)
    if not data[CONF_OBJECTS]:
        raise refusal("only_object", subject=name, activity=subentry.title)
    await _async_redefine(home, subentry, data)


async def _async_redefine(home: Home, activity: ConfigSubentry, data: dict[str, Any]) -> None:
    hass, entry, drafts = home.hass, home.entry, [redrafted(activity, data)]
    if problem := await async_change_problem(hass, entry, home.definitions, drafts):
        raise refusal(problem.key, subject=problem.subject)
    hass.config_entries.async_update_subentry(entry, activity, data=data)
