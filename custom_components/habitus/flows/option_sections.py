"""The folded sections of the settings: who is told and of what, asking first, the watch."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple

from homeassistant.const import CONF_NAME, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.selector import (
    BooleanSelector,
    DeviceSelector,
    EntitySelector,
    TextSelector,
    TimeSelector,
)

from ..config.references import IN_PROGRESS, entity_id_of, object_id_of, owner_of, sensor_of
from ..config.texts import text
from ..config.validation import Problem, entity_problem, is_ours
from ..const import (
    CAUTION,
    CONF_EXITS,
    CONF_IGNORED,
    CONF_MORNING,
    CONF_MORNING_BY,
    CONF_NIGHT_DOORS,
    CONF_NIGHT_FROM,
    CONF_NIGHT_TO,
    CONF_NOTIFY,
    CONF_OWN_PHONE,
    CONF_PHONE_NAMES,
    CONF_PHONES,
    CONF_SATELLITE,
    CONF_SENSITIVITY,
    CONF_SPEAKER,
    CONF_TOLD_ACTIVITIES,
    CONF_VISITING_HOURS,
    CONF_VOICE,
    CONF_WEEKLY,
    DEFAULT_NIGHT,
    DEFAULT_REPORTS,
    DEFAULT_SENSITIVITY,
    DOMAIN,
)
from ..runtime.health import as_markdown
from ..runtime.telling.phone import MOBILE_APP, phone_name
from ..runtime.telling.recipient import Obstacle
from .common import choice, collapsed, entities

CONF_SEND_TEST = "send_test"
SECTION_ASKING = "asking"
SECTION_CARE = "care"
SECTION_REPORTS = "reports"
SECTION_TELLING = "telling"
LONGEST_NAME = 60


class _Field(NamedTuple):
    """A selector, and how each thing chosen in it is stored and shown again, if it still exists."""

    selector: object
    stored: Callable[[HomeAssistant, str], str | None] = lambda _hass, value: value
    shown: Callable[[HomeAssistant, str], str | None] = lambda _hass, value: value


def _entity(*domains: str, multiple: bool = False) -> _Field:
    return _Field(entities(*domains, multiple=multiple), object_id_of, entity_id_of)


def _phone(*, multiple: bool = False) -> _Field:
    selector = DeviceSelector({"integration": MOBILE_APP, "multiple": multiple})
    return _Field(selector, shown=lambda hass, key: phone_name(hass, key) and key)


_ACTIVITIES = EntitySelector(
    {"integration": DOMAIN, "domain": "binary_sensor", "device_class": "running", "multiple": True}
)
_FIELDS = {
    SECTION_TELLING: {
        CONF_NAME: _Field(TextSelector(), stored=lambda _hass, name: " ".join(name.split())),
        CONF_PHONES: _phone(multiple=True),
        CONF_NOTIFY: _entity(Platform.NOTIFY, multiple=True),
        CONF_SEND_TEST: _Field(BooleanSelector(), stored=lambda _hass, _ticked: None),
        CONF_TOLD_ACTIVITIES: _Field(
            _ACTIVITIES, partial(owner_of, key=IN_PROGRESS), partial(sensor_of, key=IN_PROGRESS)
        ),
        CONF_NIGHT_DOORS: _entity(Platform.BINARY_SENSOR, multiple=True),
        CONF_NIGHT_FROM: _Field(TimeSelector()),
        CONF_NIGHT_TO: _Field(TimeSelector()),
    },
    SECTION_REPORTS: {
        CONF_MORNING: _Field(BooleanSelector()),
        CONF_MORNING_BY: _Field(TimeSelector()),
        CONF_WEEKLY: _Field(BooleanSelector()),
    },
    SECTION_ASKING: {
        CONF_SATELLITE: _entity(Platform.ASSIST_SATELLITE),
        CONF_SPEAKER: _entity(Platform.MEDIA_PLAYER),
        CONF_VOICE: _entity(Platform.TTS),
        CONF_OWN_PHONE: _phone(),
    },
    SECTION_CARE: {
        CONF_SENSITIVITY: _Field(choice("care_sensitivity", CAUTION)),
        CONF_VISITING_HOURS: _entity("schedule", "calendar", "input_boolean"),
        CONF_EXITS: _entity(Platform.BINARY_SENSOR, multiple=True),
        CONF_IGNORED: _entity(Platform.BINARY_SENSOR, multiple=True),
    },
}
# These are shown, but not stored.
_DEFAULTS = {**DEFAULT_NIGHT, **DEFAULT_REPORTS, CONF_SENSITIVITY: DEFAULT_SENSITIVITY}

SECTIONS: dict[Any, Any] = {}
for _section, _fields in _FIELDS.items():
    SECTIONS |= collapsed({key: field.selector for key, field in _fields.items()}, _section)


def problem_of(hass: HomeAssistant, typed: Mapping[str, Any]) -> Problem | None:
    """Return what is wrong with the sections."""
    checked = SECTION_TELLING, SECTION_ASKING, SECTION_CARE
    telling, asking, care = (typed.get(section, {}) for section in checked)
    for door in care.get(CONF_EXITS, ()):
        if door in care.get(CONF_IGNORED, ()) or is_ours(hass, door):
            return entity_problem(hass, "not_an_exit", door)
    if len(" ".join(telling.get(CONF_NAME, "").split())) > LONGEST_NAME:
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
    """Return the options of the sections. One that was not submitted stays as it was."""
    options: dict[str, Any] = {}
    for section, fields in _FIELDS.items():
        given = dict(typed.get(section, {}))
        given[CONF_VOICE] = _voice(hass, given) if CONF_SPEAKER in given else None
        for key, field in fields.items():
            value = (
                _each(hass, field.stored, given.get(key)) if section in typed else before.get(key)
            )
            if _is_set(key, value) and value != _DEFAULTS.get(key):
                options[key] = value
    if phones := list(filter(None, [*options.get(CONF_PHONES, ()), options.get(CONF_OWN_PHONE)])):
        names = before.get(CONF_PHONE_NAMES, {})
        options[CONF_PHONE_NAMES] = {k: phone_name(hass, k) or names.get(k, k) for k in phones}
    return options


def as_typed(hass: HomeAssistant, options: Mapping[str, Any]) -> dict[str, Any]:
    """Return what the sections show, which is without whatever has been deleted."""
    stored = {**_DEFAULTS, **options}
    return {
        section: {
            key: value
            for key, field in fields.items()
            if _is_set(key, value := _each(hass, field.shown, stored.get(key)))
        }
        for section, fields in _FIELDS.items()
    }


def _is_set(key: str, value: object) -> bool:
    """Return whether a field has something in it, or is a switch that has been turned off."""
    return bool(value) or (value is False and key in _DEFAULTS)


def _each(hass: HomeAssistant, convert: Callable[..., str | None], value: object) -> object:
    if isinstance(value, list):
        return [converted for one in value if (converted := convert(hass, one))]
    return value and convert(hass, value)


def describe_test(hass: HomeAssistant, results: Iterable[tuple[str, Obstacle | None]]) -> str:
    """Return a list of who was reached, and why the others were not."""
    lines = []
    for name, obstacle in results:
        outcome = text(
            hass, "test_sent" if obstacle in (None, Obstacle.TEXT_ONLY) else "test_failed"
        )
        reason = text(hass, f"obstacle_{obstacle}") if obstacle else ""
        lines.append(f"- **{as_markdown(name.strip())}**: {outcome} {reason}".rstrip())
    return "\n".join(lines)


def _voice(hass: HomeAssistant, asking: Mapping[str, Any]) -> str | None:
    """Return the chosen voice, or else the home's only one."""
    voices = hass.states.async_entity_ids(Platform.TTS)
    return asking.get(CONF_VOICE) or (voices[0] if len(voices) == 1 else None)
