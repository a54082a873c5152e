"""Keep from an assistant all that has not been exposed to it."""

from homeassistant.auth.models import User
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import Platform
from homeassistant.helpers import entity_registry as er

from ...config.people import people
from ...config.references import IN_PROGRESS, entity_id_of, sensor_of, unique_id
from ...const import DOMAIN
from ...core.account import Hidden
from ..access import hidden_from
from ..home import Home

# Between them, these two show what the signs of life say of the present.
_SIGNS_OF_LIFE = {Platform.BINARY_SENSOR: "no_sign_of_life", Platform.SENSOR: "last_activity"}


def exposed_activities(home: Home, assistant: str) -> dict[str, str]:
    """Return the names of those whose binary sensor is exposed."""
    return {
        key: name
        for key, name in home.definitions.activity_names.items()
        if _is_exposed(home, assistant, sensor_of(home.hass, key, IN_PROGRESS))
    }


def are_signs_exposed(home: Home, assistant: str) -> bool:
    """Return whether the assistant may be told of the signs of life."""
    registry, owner = er.async_get(home.hass), home.entry.entry_id
    sensors = (
        registry.async_get_entity_id(platform, DOMAIN, unique_id(owner, key))
        for platform, key in _SIGNS_OF_LIFE.items()
    )
    return all(_is_exposed(home, assistant, entity_id) for entity_id in sensors)


def hidden_from_assistant(home: Home, assistant: str, user: User | None) -> Hidden:
    """Return what is not exposed, together with what the user may not be told."""
    hass, engine = home.hass, home.engine
    from_user, tracked = hidden_from(hass, home.entry, engine, user), people(hass, home.entry)
    keys = {
        key
        for key in (*engine.objects, *tracked)
        if not _is_exposed(home, assistant, entity_id_of(hass, key))
    }
    keys |= {a.id for a in engine.activities} - exposed_activities(home, assistant).keys()
    return Hidden(
        keys.union(from_user.keys),
        # An empty home tells where everyone was.
        outings=from_user.outings or not keys.isdisjoint(tracked),
        signs=not are_signs_exposed(home, assistant),
    )


def _is_exposed(home: Home, assistant: str, entity_id: str | None) -> bool:
    return entity_id is not None and async_should_expose(home.hass, assistant, entity_id)
