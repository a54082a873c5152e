"""Erase the history of Habitus's own entities from the recorder.

The recorder can purge an entity's states only up to a time, and not a period of them. Later states
tell of the period too, as Last done does, so all are purged.
"""

from collections.abc import Collection
from functools import partial

from homeassistant.components.recorder import DOMAIN as RECORDER
from homeassistant.components.recorder import get_instance, history
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util.dt import utcnow

from ...config.references import unique_id
from ...const import DOMAIN
from ...core.history import Snapshot
from ...core.model import Span
from .access import async_query, has_recorder, recorder_timeout
from .statistics import async_erase_statistics


async def async_erase_period(
    hass: HomeAssistant, entry: ConfigEntry, span: Span, snapshot: Snapshot
) -> None:
    """Erase every state, and a period of the statistics. Raise RecorderError if that fails.

    The entities and the snapshot, which holds the days at the period's edges, must have lost it.
    """
    if not has_recorder(hass):
        return
    await async_erase_deleted(hass)
    entities = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    entity_ids, now = [entity.entity_id for entity in entities], utcnow()
    await _async_purge(hass, entity_ids)
    # The recorder purges in batches and does not say when it is done.
    states_left = partial(history.get_significant_states, hass, now, now, entity_ids)
    async with recorder_timeout():
        while await async_query(hass, states_left):
            pass
    await async_erase_statistics(hass, entities, span, snapshot)


async def async_erase_deleted(hass: HomeAssistant, owners: Collection[str] | None = None) -> None:
    """Erase the entities that some deleted subentries had, or all that Habitus once had."""
    registry = er.async_get(hass)
    prefixes = ("",) if owners is None else tuple(unique_id(owner, "") for owner in owners)
    deleted = registry.deleted_entities.values()
    ours = {
        e.entity_id for e in deleted if e.platform == DOMAIN and e.unique_id.startswith(prefixes)
    }
    # An entity ID that anything else has had since is no longer Habitus's to erase.
    ours -= {entity.entity_id for entity in deleted if entity.platform != DOMAIN}

    def is_free(entity_id: str) -> bool:
        if heir := registry.async_get(entity_id):
            # A new activity may have taken the name of one that has only just been deleted.
            return heir.platform == DOMAIN and owners is not None
        return hass.states.get(entity_id) is None

    await async_erase_entities(hass, sorted(filter(is_free, ours)))


async def async_erase_entities(hass: HomeAssistant, entity_ids: list[str]) -> None:
    """Have the recorder erase all states and statistics of some entities, without waiting."""
    if entity_ids and has_recorder(hass):
        await _async_purge(hass, entity_ids)
        get_instance(hass).async_clear_statistics(entity_ids)


async def _async_purge(hass: HomeAssistant, entity_ids: list[str]) -> None:
    data = {ATTR_ENTITY_ID: entity_ids, "keep_days": 0}
    await hass.services.async_call(RECORDER, "purge_entities", data, blocking=True)
    # History needs a state to go on from, and the logbook shows a change only after one.
    for state in filter(None, map(hass.states.get, entity_ids)):
        hass.states.async_set(
            state.entity_id,
            state.state,
            state.attributes,
            force_update=True,
            state_info=state.state_info,
        )
