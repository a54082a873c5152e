"""Diagnostics, which hold no address, tag id, name or time of day."""

from dataclasses import asdict
from typing import Any

from homeassistant.components.diagnostics import async_redact_data
from homeassistant.const import CONF_HOST, CONF_MAC
from homeassistant.core import HomeAssistant

from .config.sources import kind_of
from .const import CONF_ENTITY, CONF_HOURS, CONF_TAGS
from .core.model import Usage
from .runtime.home import HabitusConfigEntry
from .runtime.telling.chosen import askers, told_recipients
from .runtime.telling.recipient import Recipient

TO_REDACT = {CONF_HOST, CONF_HOURS, CONF_MAC, CONF_TAGS, "epc", "trace"}


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: HabitusConfigEntry
) -> dict[str, Any]:
    """Return how the home is set up and how well it is working, but nothing of its routine."""
    home = entry.runtime_data
    definitions, station, engine = home.definitions, home.station, home.engine
    # An entity that is not in the registry is stored under its entity ID, which can be a name.
    alias = {key: f"object {number}" for number, key in enumerate(definitions.objects, 1)}

    def settings(key: str) -> dict[str, Any]:
        data = dict(entry.subentries[key].data) if key in entry.subentries else {}
        data.pop(CONF_ENTITY, None)
        return data

    def describe_object(key: str) -> dict[str, Any]:
        if (source := definitions.sources.get(key)) is None:
            return settings(key) | {"signal": [asdict(tag) for tag in station.signal(key)]}
        return {
            "kind": source.entity_id and kind_of(hass, source.entity_id)[:3],
            "rule": type(source.rule).__name__,
            "known": engine.usage(key) is not Usage.UNKNOWN,
        }

    def describe_recipient(recipient: Recipient) -> dict[str, Any]:
        return {"kind": recipient.KIND, "obstacle": home.teller.outbox.obstacle_of(recipient)}

    return async_redact_data(
        {
            "ready": home.ready,
            "days_of_history": len({*engine.history.days, *engine.history.unloaded}),
            "corrections": len(engine.corrections),
            "hit_rate": engine.hit_rate,
            "told": [describe_recipient(one) for one in told_recipients(hass, entry)],
            "asked_with": [describe_recipient(one) for one in askers(hass, entry)],
            "activities": [
                a.renamed(alias.__getitem__).as_form() for a in definitions.activities.values()
            ],
            "objects": {alias[key]: describe_object(key) for key in definitions.objects},
            "readers": [settings(key) | asdict(station.status(key)) for key in definitions.readers],
        },
        TO_REDACT,
    )
