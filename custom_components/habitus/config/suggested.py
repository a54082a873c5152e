"""Describe the home's entities to the suggestions, and store what is accepted or declined."""

import asyncio
from collections.abc import Iterable, Mapping
from types import MappingProxyType

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.const import STATE_UNKNOWN
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util.ulid import ulid_now

from ..const import CONF_DECLINED, DOMAIN, SubentryType
from ..core.care.roles import LeftOut, as_role
from ..core.suggestions.candidates import Entity, signal_of
from ..core.suggestions.library import TEMPLATES, Suggestion
from ..core.suggestions.offers import Declined, Defined, topic
from ..core.suggestions.vocabulary import templates_by_name
from .definitions import READ_AT_ONCE, Definitions
from .people import PERSON_DOMAIN
from .references import IN_USE, object_id_of
from .sources import kind_of, read_source
from .validation import chosen_object_id
from .watched import Survey

# An accepted suggestion's unique ID begins so, and tells its template whatever it is renamed to.
ORIGIN = "suggested "


async def async_entities(hass: HomeAssistant, entry: ConfigEntry | None) -> list[Entity]:
    """Return each entity whose use Habitus could read, and each person whom a phone locates."""
    survey, found = Survey(hass, entry), {}
    await survey.async_read_manifests()
    for count, state in enumerate(hass.states.async_all(), 1):
        if entity := _entity(hass, entry, survey, state):
            found[entity.id] = entity
        if count % READ_AT_ONCE == 0:
            await asyncio.sleep(0)
    return list(found.values())


def _entity(
    hass: HomeAssistant, entry: ConfigEntry | None, survey: Survey, state: State
) -> Entity | None:
    entity_id, kind = state.entity_id, kind_of(hass, state.entity_id)
    is_located = kind.domain == PERSON_DOMAIN and state.state != STATE_UNKNOWN
    if not (is_located or signal_of(kind.domain, kind.device_class)):
        return None
    registered = er.async_get(hass).async_get(entity_id)
    is_ours = registered is not None and registered.platform == DOMAIN
    if registered and (
        registered.entity_category or (is_ours and registered.translation_key != IN_USE)
    ):
        return None
    key = chosen_object_id(hass, entry, entity_id) if entry else object_id_of(hass, entity_id)
    if not ((entry and key in entry.subentries) or read_source(hass, key).rule):
        return None
    entity = Entity(key, kind.domain, kind.device_class, state.name)
    if not is_ours:
        verdict = survey.assess(object_id_of(hass, entity_id), entity_id, is_object=True)
        if verdict is LeftOut.IGNORED:
            return None
        entity = entity._replace(role=as_role(verdict))
    return _as_registered(hass, entity, registered) if registered else entity


def _as_registered(hass: HomeAssistant, entity: Entity, registered: er.RegistryEntry) -> Entity:
    area_id = er.async_get_effective_area_id(hass, registered)
    area = ar.async_get(hass).async_get_area(area_id) if area_id else None
    key = None if registered.platform == DOMAIN else registered.translation_key
    entity = entity._replace(area=area.name if area else "", translation_key=key)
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


def defined_in(entry: ConfigEntry, definitions: Definitions) -> list[Defined]:
    """Return the home's activities, each with the template that it came from or is named after."""
    by_name = templates_by_name(TEMPLATES)

    def template(subentry: ConfigSubentry) -> str | None:
        if (subentry.unique_id or "").startswith(ORIGIN):
            return str(subentry.unique_id).removeprefix(ORIGIN).partition(":")[0]
        return by_name.get(subentry.title.casefold())

    return [
        Defined(activity, template(entry.subentries[key]))
        for key, activity in definitions.activities.items()
        if key in entry.subentries
    ]


def as_subentries(
    offers: Iterable[Suggestion], titles: Mapping[str, str], entry: ConfigEntry | None
) -> list[ConfigSubentry]:
    """Return a new activity for each. They may refer to each other and to the entry's."""
    taken = list(offers)
    ids = {key: key for key in (entry.subentries if entry else ())}
    ids |= {offer.activity.id: ulid_now() for offer in taken}
    return [
        ConfigSubentry(
            data=MappingProxyType(
                {
                    field: list(value) if isinstance(value, tuple) else value
                    for field, value in offer.under(ids).as_form().items()
                }
            ),
            subentry_id=ids[offer.activity.id],
            subentry_type=SubentryType.ACTIVITY.value,
            title=titles[offer.activity.id],
            unique_id=f"{ORIGIN}{offer.template}:{ids[offer.activity.id]}",
        )
        for offer in taken
    ]


def declined_in(entry: ConfigEntry | None) -> Declined:
    """Return what the user has turned down."""
    declined: Declined = entry.data.get(CONF_DECLINED, {}) if entry else {}
    return declined


def with_declined(entry: ConfigEntry | None, offers: Iterable[Suggestion]) -> dict[str, object]:
    """Return an entry's data with these turned down too."""
    declined = dict(declined_in(entry))
    for offer in offers:
        declined[topic(offer)] = sorted({*declined.get(topic(offer), ()), *offer.activity.objects})
    return {**(entry.data if entry else {}), **({CONF_DECLINED: declined} if declined else {})}


@callback
def async_forget_declined(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Let all that was turned down be offered again."""
    data = {key: value for key, value in entry.data.items() if key != CONF_DECLINED}
    hass.config_entries.async_update_entry(entry, data=data)
