"""The sections of the settings that say who is told, and what the resident is asked with."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

import probatio
from homeassistant.const import CONF_NAME, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.selector import (
    BooleanSelector,
    DeviceSelector,
    DeviceSelectorConfig,
    EntitySelector,
    EntitySelectorConfig,
    TextSelector,
    TimeSelector,
)

from ..config.references import IN_PROGRESS, entity_id_of, object_id_of, owner_of, sensor_of
from ..config.texts import text
from ..config.validation import Problem, entity_problem
from ..const import (
    CONF_NIGHT_DOORS,
    CONF_NIGHT_FROM,
    CONF_NIGHT_TO,
    CONF_NOTIFY,
    CONF_OWN_PHONE,
    CONF_PHONE_NAMES,
    CONF_PHONES,
    CONF_SATELLITE,
    CONF_SPEAKER,
    CONF_TOLD_ACTIVITIES,
    CONF_VOICE,
    DEFAULT_NIGHT,
    DOMAIN,
)
from ..runtime.health import as_markdown
from ..runtime.telling.phone import MOBILE_APP, phone_name
from ..runtime.telling.recipient import Obstacle
from .common import collapsed

CONF_SEND_TEST = "send_test"
SECTION_ASKING = "asking"
SECTION_TELLING = "telling"
LONGEST_NAME = 60

_ENTITY_LISTS = (CONF_NOTIFY, CONF_NIGHT_DOORS)
_SINGLE_ENTITIES = (CONF_SPEAKER, CONF_VOICE, CONF_SATELLITE)
_STORED_BY_SECTION = {
    SECTION_TELLING: (CONF_NAME, CONF_PHONES, CONF_TOLD_ACTIVITIES, *_ENTITY_LISTS, *DEFAULT_NIGHT),
    SECTION_ASKING: (CONF_OWN_PHONE, *_SINGLE_ENTITIES),
}


def _entities(domain: str, *, multiple: bool = False) -> EntitySelector:
    return EntitySelector(EntitySelectorConfig(domain=domain, multiple=multiple))


def _phones(*, multiple: bool = False) -> DeviceSelector:
    return DeviceSelector(DeviceSelectorConfig(integration=MOBILE_APP, multiple=multiple))


_ACTIVITIES = EntitySelector(
    EntitySelectorConfig(
        integration=DOMAIN, domain=Platform.BINARY_SENSOR, device_class="running", multiple=True
    )
)
SECTIONS = {
    **collapsed(
        {
            probatio.Optional(CONF_NAME): TextSelector(),
            probatio.Optional(CONF_PHONES): _phones(multiple=True),
            probatio.Optional(CONF_NOTIFY): _entities(Platform.NOTIFY, multiple=True),
            probatio.Optional(CONF_SEND_TEST): BooleanSelector(),
            probatio.Optional(CONF_TOLD_ACTIVITIES): _ACTIVITIES,
            probatio.Optional(CONF_NIGHT_DOORS): _entities(Platform.BINARY_SENSOR, multiple=True),
            probatio.Optional(CONF_NIGHT_FROM): TimeSelector(),
            probatio.Optional(CONF_NIGHT_TO): TimeSelector(),
        },
        SECTION_TELLING,
    ),
    **collapsed(
        {
            probatio.Optional(CONF_SATELLITE): _entities(Platform.ASSIST_SATELLITE),
            probatio.Optional(CONF_SPEAKER): _entities(Platform.MEDIA_PLAYER),
            probatio.Optional(CONF_VOICE): _entities(Platform.TTS),
            probatio.Optional(CONF_OWN_PHONE): _phones(),
        },
        SECTION_ASKING,
    ),
}


def problem_of(hass: HomeAssistant, typed: Mapping[str, Any]) -> Problem | None:
    """Return what is wrong with the two sections."""
    telling, asking = typed.get(SECTION_TELLING, {}), typed.get(SECTION_ASKING, {})
    if len(_name(telling)) > LONGEST_NAME:
        return Problem("name_too_long", str(LONGEST_NAME))
    for entity_id in telling.get(CONF_TOLD_ACTIVITIES, ()):
        if not owner_of(hass, entity_id, IN_PROGRESS):
            return entity_problem(hass, "not_an_activity", entity_id)
    if CONF_SPEAKER in asking and not _voice(hass, asking):
        has_voices = hass.states.async_entity_ids(Platform.TTS)
        return Problem("choose_voice") if has_voices else Problem("no_voice")
    return None


def as_stored(
    hass: HomeAssistant, typed: Mapping[str, Any], before: Mapping[str, Any]
) -> dict[str, Any]:
    """Return the options of the two sections. One that was not submitted stays as it was."""
    telling, asking = typed.get(SECTION_TELLING, {}), dict(typed.get(SECTION_ASKING, {}))
    stored = partial(object_id_of, hass)
    asking[CONF_VOICE] = _voice(hass, asking) if CONF_SPEAKER in asking else None
    options: dict[str, Any] = {
        CONF_NAME: _name(telling),
        CONF_PHONES: telling.get(CONF_PHONES),
        CONF_OWN_PHONE: asking.get(CONF_OWN_PHONE),
        CONF_TOLD_ACTIVITIES: [
            owner_of(hass, sensor, IN_PROGRESS) for sensor in telling.get(CONF_TOLD_ACTIVITIES, ())
        ],
    }
    options |= {field: list(map(stored, telling.get(field, ()))) for field in _ENTITY_LISTS}
    options |= {field: stored(asking[field]) for field in _SINGLE_ENTITIES if asking.get(field)}
    options |= {f: telling.get(f) for f, usual in DEFAULT_NIGHT.items() if telling.get(f) != usual}
    for section in _STORED_BY_SECTION.keys() - typed.keys():
        options |= {field: before.get(field) for field in _STORED_BY_SECTION[section]}
    phones = filter(None, [*(options[CONF_PHONES] or ()), options[CONF_OWN_PHONE]])
    names = before.get(CONF_PHONE_NAMES, {})
    options[CONF_PHONE_NAMES] = {
        key: phone_name(hass, key) or names.get(key, key) for key in phones
    }
    return {field: value for field, value in options.items() if value}


def as_typed(hass: HomeAssistant, options: Mapping[str, Any]) -> dict[str, Any]:
    """Return what the two sections show, which is without whatever has been deleted."""
    shown, own_phone = partial(entity_id_of, hass), options.get(CONF_OWN_PHONE, "")
    sensors = (sensor_of(hass, key, IN_PROGRESS) for key in options.get(CONF_TOLD_ACTIVITIES, ()))
    values: dict[str, Any] = {
        CONF_NAME: options.get(CONF_NAME),
        CONF_PHONES: [key for key in options.get(CONF_PHONES, ()) if phone_name(hass, key)],
        CONF_OWN_PHONE: phone_name(hass, own_phone) and own_phone,
        CONF_TOLD_ACTIVITIES: list(filter(None, sensors)),
    }
    values |= {f: list(filter(None, map(shown, options.get(f, ())))) for f in _ENTITY_LISTS}
    values |= {field: shown(options[field]) for field in _SINGLE_ENTITIES if field in options}
    values |= {field: options.get(field, usual) for field, usual in DEFAULT_NIGHT.items()}
    return {
        section: {field: values[field] for field in fields if values.get(field)}
        for section, fields in _STORED_BY_SECTION.items()
    }


def describe_test(hass: HomeAssistant, results: Iterable[tuple[str, Obstacle | None]]) -> str:
    """Return a list of who was reached, and why the others were not."""
    lines = []
    for name, obstacle in results:
        outcome = text(hass, "test_failed" if _is_unreached(obstacle) else "test_sent")
        reason = text(hass, f"obstacle_{obstacle}") if obstacle else ""
        lines.append(f"- **{as_markdown(name.strip())}**: {outcome} {reason}".rstrip())
    return "\n".join(lines)


def _is_unreached(obstacle: Obstacle | None) -> bool:
    return obstacle not in (None, Obstacle.TEXT_ONLY)


def _name(telling: Mapping[str, Any]) -> str:
    return " ".join(telling.get(CONF_NAME, "").split())


def _voice(hass: HomeAssistant, asking: Mapping[str, Any]) -> str | None:
    """Return the chosen voice, or else the home's only one."""
    voices = hass.states.async_entity_ids(Platform.TTS)
    return asking.get(CONF_VOICE) or (voices[0] if len(voices) == 1 else None)
