"""Who may read and change a home's routine."""

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import entity_registry as er

from ..config.people import people
from ..config.references import entity_id_of, exists
from ..core.account import Hidden
from ..core.engine import Engine


def may_read_history(hass: HomeAssistant, entry: ConfigEntry, user: User) -> bool:
    """Return whether the user may read every Habitus entity, as the history shows them all."""
    if user.permissions.access_all_entities(POLICY_READ):
        return True
    entities = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    return all(user.permissions.check_entity(entity.entity_id, POLICY_READ) for entity in entities)


def may_read_object(hass: HomeAssistant, user: User | None, object_id: str) -> bool:
    """Return whether the user, or with none an automation, may read an object's entity."""
    if user is None or user.permissions.access_all_entities(POLICY_READ):
        return True
    entity_id = entity_id_of(hass, object_id)
    return entity_id is not None and user.permissions.check_entity(entity_id, POLICY_READ)


def may_name_person(hass: HomeAssistant, user: User | None, person: str) -> bool:
    """Return whether the user may be told that an episode was this person, who must still exist."""
    entity_id = entity_id_of(hass, person)
    return entity_id is not None and exists(hass, entity_id) and may_read_object(hass, user, person)


def may_read_whereabouts(hass: HomeAssistant, entry: ConfigEntry, user: User | None) -> bool:
    """Return whether the user may know when the home was away, which tells where everyone was."""
    if user is None or user.permissions.access_all_entities(POLICY_READ):
        return True
    # With nobody left, the past is of people whose permissions can no longer be asked.
    tracked = people(hass, entry)
    return bool(tracked) and all(may_read_object(hass, user, person) for person in tracked)


def hidden_from(
    hass: HomeAssistant, entry: ConfigEntry, engine: Engine, user: User | None
) -> Hidden:
    """Return what a day's account must not tell a user who may read the history."""
    persons = {*people(hass, entry), *engine.residents}
    persons |= {activity.person for activity in engine.activities if activity.person}
    keys = {key for key in engine.objects if not may_read_object(hass, user, key)}
    keys |= {key for key in persons if not may_name_person(hass, user, key)}
    return Hidden(keys, outings=not may_read_whereabouts(hass, entry, user))


async def async_require_reader(
    hass: HomeAssistant, entry: ConfigEntry, context: Context
) -> User | None:
    """Return the user, unless they may not read the history. An automation is no user."""
    if not context.user_id:
        return None
    user = await hass.auth.async_get_user(context.user_id)
    if user is None or not may_read_history(hass, entry, user):
        raise Unauthorized(context=context)
    return user


async def async_require_admin(hass: HomeAssistant, context: Context | None) -> None:
    """Refuse a user who is not an administrator. An automation is no user."""
    if context and context.user_id:
        user = await hass.auth.async_get_user(context.user_id)
        if user is None or not user.is_admin:
            raise Unauthorized(context=context)
