"""Offer the library's activities that suit this home."""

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

from ..config.definitions import subentries
from ..config.references import IN_USE, object_id_of
from ..config.sources import kind_of
from ..config.validation import chosen_object_id
from ..const import (
    CONF_HOURS,
    CONF_NOT_WHILE,
    CONF_OBJECTS,
    CONF_SUSTAINING,
    CONF_UNTIL_NEXT,
    DOMAIN,
    SubentryType,
)
from ..core.sources.library import LIBRARY, Candidate, Suggestion, signal_of, suggest
from ..core.sources.rules import default_rule

CONF_ACTIVITIES = "activities"
NAMES_SHOWN = 3


class Suggestions:
    """The suggestions for a home, as a form and as subentries."""

    def __init__(self, found: Iterable[Suggestion], names: dict[str, str]) -> None:
        self._found = {suggestion.template.name: suggestion for suggestion in found}
        self._names = names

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
        ids = {activity.title.casefold(): activity.subentry_id for activity in defined}
        ticked, chosen = user_input.get(CONF_ACTIVITIES, ()), []
        # The library lists an activity after those that it gives way to, so their ids are known.
        for name, (template, objects, sustaining) in self._found.items():
            if name not in ticked or name.casefold() in ids:
                continue
            data = {
                CONF_OBJECTS: objects,
                CONF_SUSTAINING: sustaining,
                CONF_HOURS: list(template.hours or ()),
                CONF_UNTIL_NEXT: template.until_next,
                CONF_NOT_WHILE: [ids[n] for n in map(str.casefold, template.not_while) if n in ids],
            }
            activity = ConfigSubentry(
                data=MappingProxyType({key: value for key, value in data.items() if value}),
                subentry_type=SubentryType.ACTIVITY.value,
                title=name,
                unique_id=None,
            )
            ids[name.casefold()] = activity.subentry_id
            chosen.append(activity)
        return chosen

    def _label(self, name: str) -> str:
        objects = [self._names[key] for key in self._found[name].objects]
        more = ", …" if len(objects) > NAMES_SHOWN else ""
        hours = self._found[name].template.hours
        when = f" ({'-'.join(hours)})" if hours else ""
        return f"{name}{when}: {', '.join(objects[:NAMES_SHOWN])}{more}"


async def async_suggestions(hass: HomeAssistant, entry: ConfigEntry | None) -> Suggestions:
    """Return the suggestions that the home has not defined yet."""
    candidates = list({found.id: found for found in _candidates(hass, entry)}.values())
    defined = subentries(entry, SubentryType.ACTIVITY) if entry else []
    taken = {subentry.title.casefold() for subentry in defined}
    found = await hass.async_add_executor_job(suggest, candidates)
    return Suggestions(
        (suggestion for suggestion in found if suggestion.template.name.casefold() not in taken),
        {candidate.id: candidate.name for candidate in candidates},
    )


@callback
def async_give_way(hass: HomeAssistant, entry: ConfigEntry, added: list[ConfigSubentry]) -> None:
    """Keep each library activity from starting during the added ones that its template names."""
    gives_way_to = {template.name.casefold(): template.not_while for template in LIBRARY}
    for activity in subentries(entry, SubentryType.ACTIVITY):
        names = gives_way_to.get(activity.title.casefold(), ())
        if ids := [other.subentry_id for other in added if other.title in names]:
            not_while = list(dict.fromkeys([*activity.data.get(CONF_NOT_WHILE, ()), *ids]))
            data = activity.data | {CONF_NOT_WHILE: not_while}
            hass.config_entries.async_update_subentry(entry, activity, data=data)


def _candidates(hass: HomeAssistant, entry: ConfigEntry | None) -> Iterator[Candidate]:
    entities, devices, areas = er.async_get(hass), dr.async_get(hass), ar.async_get(hass)
    for state in hass.states.async_all():
        kind = kind_of(hass, state.entity_id)
        if (signal := signal_of(*kind[:2])) is None or default_rule(*kind) is None:
            continue
        area = None
        if entity := entities.async_get(state.entity_id):
            if entity.entity_category or (
                entity.platform == DOMAIN and entity.translation_key != IN_USE
            ):
                continue
            device = devices.async_get(entity.device_id) if entity.device_id else None
            area_id = entity.area_id or (device.area_id if device else None)
            area = areas.async_get_area(area_id) if area_id else None
        entity_id = state.entity_id
        key = chosen_object_id(hass, entry, entity_id) if entry else object_id_of(hass, entity_id)
        yield Candidate(key, state.name, area.name if area else "", signal)
