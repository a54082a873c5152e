"""Offer the library's activities that suit this home."""

import asyncio
import logging
import time
from collections.abc import Iterable, Iterator
from types import MappingProxyType
from typing import Any

import probatio
from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.selector import (
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
    SelectSelectorMode,
)
from homeassistant.util import dt as dt_util
from sqlalchemy.exc import SQLAlchemyError

from ..config.definitions import async_read_definitions, subentries
from ..config.references import IN_USE, object_id_of
from ..config.sources import kind_of, read_source
from ..config.texts import text
from ..config.validation import chosen_object_id
from ..const import CONF_NOT_WHILE, DOMAIN, SubentryType
from ..core.learning.preview import PREVIEWED
from ..core.model import MINUTE, Span
from ..core.suggestions.behaviour import Past, past_of
from ..core.suggestions.candidates import Entity, candidates, signal_of
from ..core.suggestions.library import LIBRARY
from ..core.suggestions.matching import Suggestion, suggest, worth_trying
from ..core.suggestions.vocabulary import Vocabulary, names_of
from ..runtime.recorder.reading import async_recorded_events, recorded_sources

_LOGGER = logging.getLogger(__name__)

CONF_ACTIVITIES = "activities"
NAMES_SHOWN = 3
# Seconds that the dialog waits for the recorder. What is unread by then counts as having no past.
LONGEST_READING = 20


class Suggestions:
    """The suggestions for a home, as a form and as subentries."""

    def __init__(
        self,
        hass: HomeAssistant,
        found: Iterable[Suggestion],
        names: dict[str, str],
        vocabulary: Vocabulary,
    ) -> None:
        self._found = {suggestion.template.name: suggestion for suggestion in found}
        self._hass, self._names, self._title = hass, names, vocabulary.activity_name

    def __bool__(self) -> bool:
        return bool(self._found)

    @property
    def schema(self) -> probatio.Schema:
        """A tick box for each, which shows its objects."""
        options = [SelectOptionDict(value=name, label=self._label(name)) for name in self._found]
        boxes = SelectSelectorConfig(options=options, multiple=True, mode=SelectSelectorMode.LIST)
        return probatio.Schema({probatio.Optional(CONF_ACTIVITIES): SelectSelector(boxes)})

    def chosen(
        self, user_input: dict[str, Any], defined: Iterable[ConfigSubentry]
    ) -> list[ConfigSubentry]:
        """Return a subentry for each that was ticked and is not among the defined activities."""
        before, chosen = list(defined), list[ConfigSubentry]()
        # The library lists an activity after those that it gives way to, so their ids are known.
        for name, suggestion in self._found.items():
            if name not in user_input.get(CONF_ACTIVITIES, ()) or _ids_of([name], before):
                continue
            data = suggestion.as_form()
            if others := _ids_of(suggestion.template.not_while, before + chosen):
                data[CONF_NOT_WHILE] = others
            activity = ConfigSubentry(
                data=MappingProxyType(data),
                subentry_type=SubentryType.ACTIVITY.value,
                title=self._title(name),
                unique_id=_origin(name),
            )
            chosen.append(activity)
        return chosen

    def _label(self, name: str) -> str:
        template, objects, _, only_while, at_least = self._found[name]
        when = f" ({'-'.join(template.hours)})" if template.hours else ""
        when += f" (≥ {at_least / MINUTE:g} min)" if at_least else ""
        key = "suggestion_while" if only_while else "suggestion"
        shown = {"objects": self._listed(objects), "conditions": self._listed(only_while)}
        return text(self._hass, key, name=self._title(name) + when, **shown)

    def _listed(self, keys: list[str]) -> str:
        names = [self._names[key] for key in keys[:NAMES_SHOWN]]
        return ", ".join(names + ["…"] * (len(keys) > NAMES_SHOWN))


async def async_suggestions(hass: HomeAssistant, entry: ConfigEntry | None) -> Suggestions:
    """Return the suggestions that the home has not defined yet."""
    run, described = hass.async_add_executor_job, list(_entities(hass, entry))
    vocabulary = await run(Vocabulary, hass.config.language)
    found = await run(candidates, {e.id: e for e, _ in described}.values(), vocabulary)
    defined = subentries(entry, SubentryType.ACTIVITY) if entry else []
    wanted = [template for template in LIBRARY if not _ids_of([template.name], defined)]
    pasts = await _async_pasts(hass, entry, await run(worth_trying, found, wanted))
    suggested = await run(suggest, found, pasts, dt_util.get_default_time_zone(), wanted)
    return Suggestions(hass, suggested, {e.id: name for e, name in described}, vocabulary)


@callback
def async_give_way(hass: HomeAssistant, entry: ConfigEntry, added: list[ConfigSubentry]) -> None:
    """Keep each library activity from starting during the added ones that its template names."""
    for template in LIBRARY:
        if not (ids := _ids_of(template.not_while, added)):
            continue
        for key in _ids_of([template.name], subentries(entry, SubentryType.ACTIVITY)):
            activity = entry.subentries[key]
            not_while = list(dict.fromkeys([*activity.data.get(CONF_NOT_WHILE, ()), *ids]))
            data = activity.data | {CONF_NOT_WHILE: not_while}
            hass.config_entries.async_update_subentry(entry, activity, data=data)


def _origin(name: str) -> str:
    """Return the unique ID by which a ticked suggestion is known, whatever it is renamed to."""
    return f"suggested {name}"


def _ids_of(names: Iterable[str], activities: list[ConfigSubentry]) -> list[str]:
    """Return the activities that came from these suggestions, or are so named in any language."""
    return [
        activity.subentry_id
        for origin, titles in ((_origin(name), names_of(name)) for name in names)
        for activity in activities
        if activity.unique_id == origin or activity.title.casefold() in titles
    ]


async def _async_pasts(
    hass: HomeAssistant, entry: ConfigEntry | None, keys: list[str]
) -> dict[str, Past]:
    own = recorded_sources(hass, await async_read_definitions(hass, entry)) if entry else {}
    sources = {key: own.get(key) or read_source(hass, key) for key in keys}
    now, pasts = time.time(), {}
    try:
        async with asyncio.timeout(LONGEST_READING):
            # Readings have by far the most rows, so they come last.
            for key in sorted(keys, key=lambda key: sources[key].needs_attributes):
                span = Span(now - PREVIEWED, now)
                events = await async_recorded_events(
                    hass, {key: sources[key]}, span, with_first=True
                )
                if past := await hass.async_add_executor_job(past_of, events, now):
                    pasts[key] = past
    except TimeoutError:
        _LOGGER.debug("Not every suggestion could be tried on its past in time")
    except SQLAlchemyError:
        _LOGGER.exception("Cannot try the suggestions on the recorder's past")
    return pasts


def _entities(hass: HomeAssistant, entry: ConfigEntry | None) -> Iterator[tuple[Entity, str]]:
    """Yield each entity that Habitus could read the use of, and the name that users see."""
    registry = er.async_get(hass)
    for state in hass.states.async_all():
        entity_id, registered = state.entity_id, registry.async_get(state.entity_id)
        kind = kind_of(hass, entity_id)
        if signal_of(kind.domain, kind.device_class) is None:
            continue
        if registered and (
            registered.entity_category
            or (registered.platform == DOMAIN and registered.translation_key != IN_USE)
        ):
            continue
        key = chosen_object_id(hass, entry, entity_id) if entry else object_id_of(hass, entity_id)
        if (entry and key in entry.subentries) or read_source(hass, key).rule:
            entity = Entity(key, kind.domain, kind.device_class, state.name)
            yield (_as_registered(hass, entity, registered) if registered else entity), state.name


def _as_registered(hass: HomeAssistant, entity: Entity, registered: er.RegistryEntry) -> Entity:
    area_id = er.async_get_effective_area_id(hass, registered)
    area = ar.async_get(hass).async_get_area(area_id) if area_id else None
    entity = entity._replace(
        area=area.name if area else "", translation_key=registered.translation_key
    )
    if not (device := registered.device_id and dr.async_get(hass).async_get(registered.device_id)):
        return entity
    siblings = er.async_entries_for_device(er.async_get(hass), device.id, True)
    device_name = device.name_by_user or device.name or ""
    return entity._replace(
        name=entity.name.removeprefix(device_name),
        device_id=device.id,
        device_name=device_name,
        device_model=(isinstance(device, dr.DeviceEntry) and device.model) or "",
        device_keys=tuple(key for sibling in siblings if (key := sibling.translation_key)),
    )
