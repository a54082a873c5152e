"""Read from the settings who is told, and what the resident is asked with."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ...config.references import entity_id_of
from ...const import CONF_NOTIFY, CONF_OWN_PHONE, CONF_PHONES, CONF_SATELLITE, CONF_SPEAKER
from .phone import MOBILE_APP, Phone
from .recipient import NotifyEntity, Recipient
from .voices import Satellite, Speaker

_ASKERS: dict[str, type[Recipient]] = {
    CONF_SPEAKER: Speaker,
    CONF_SATELLITE: Satellite,
    CONF_OWN_PHONE: Phone,
}
_KINDS: dict[str, type[Recipient]] = {
    NotifyEntity.KIND: NotifyEntity,
    **{kind.KIND: kind for kind in _ASKERS.values()},
}


def told_recipients(hass: HomeAssistant, entry: ConfigEntry) -> list[Recipient]:
    """Return those who are told, each once. A phone's notify entity stands for the phone."""
    found: list[Recipient] = [Phone(hass, entry, key) for key in entry.options.get(CONF_PHONES, ())]
    for key in entry.options.get(CONF_NOTIFY, ()):
        entity = er.async_get(hass).async_get(entity_id_of(hass, key) or "")
        if entity and entity.platform == MOBILE_APP and entity.device_id:
            found.append(Phone(hass, entry, entity.device_id))
        else:
            found.append(NotifyEntity(hass, entry, key))
    return list({recipient.key: recipient for recipient in found}.values())


def report_recipients(hass: HomeAssistant, entry: ConfigEntry) -> list[Recipient]:
    """Return those who are told, but for what would tell the resident of their own day."""
    own = {asker.key for asker in askers(hass, entry)}
    told = told_recipients(hass, entry)
    return [one for one in told if one.key not in own and not one.may_be_overheard]


def askers(hass: HomeAssistant, entry: ConfigEntry) -> list[Recipient]:
    """Return what the resident is asked with."""
    options = entry.options
    return [kind(hass, entry, options[key]) for key, kind in _ASKERS.items() if key in options]


def recipient_of(hass: HomeAssistant, entry: ConfigEntry, key: str) -> Recipient:
    """Return the recipient with a key, even if it is no longer chosen."""
    kind, _, stored_id = key.partition("_")
    return _KINDS[kind](hass, entry, stored_id)
