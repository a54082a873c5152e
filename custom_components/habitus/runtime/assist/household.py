"""Find the activities and the people that Assist can be asked about."""

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import CONF_NAME
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ...config.people import PERSON_DOMAIN
from ...config.references import IN_PROGRESS, entity_id_of, sensor_of
from ...core.speech import Household
from ..home import Home

CONVERSATION = "conversation"


def household_of(home: Home) -> Household:
    """Return them with their names, and the aliases that users have given their entities."""
    hass = home.hass
    activities = {
        key: (name, *_aliases(hass, sensor_of(hass, key, IN_PROGRESS)))
        for key, name in home.definitions.activity_names.items()
    }
    located = tuple(
        name
        for state in hass.states.async_all(PERSON_DOMAIN)
        if async_should_expose(hass, CONVERSATION, state.entity_id)
        for name in (state.name, *_aliases(hass, state.entity_id))
    )
    return Household(activities, _people(home), located)


def _people(home: Home) -> dict[str | None, tuple[str, ...]]:
    if name := home.entry.options.get(CONF_NAME):
        # Home Assistant's people may be the relatives who look after them.
        return {None: (name,)}
    hass, engine = home.hass, home.engine
    keys = engine.residents | {activity.person for activity in engine.activities if activity.person}
    names = {key: home.name(key) for key in sorted(keys) if key in engine.objects}
    return {
        key: (name, *name.split()[:1], *_aliases(hass, entity_id_of(hass, key)))
        for key, name in names.items()
    }


def _aliases(hass: HomeAssistant, entity_id: str | None) -> list[str]:
    entity = er.async_get(hass).async_get(entity_id) if entity_id else None
    # Among them is a marker for the entity's own name.
    return [alias for alias in entity.aliases if isinstance(alias, str)] if entity else []
