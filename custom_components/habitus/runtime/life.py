"""Say what the signs of life show, for the entities and the triggers alike."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar

from ..config.definitions import entities_behind, name_of
from ..config.references import area_of
from ..config.texts import local_time
from ..core.changes import Answered, Change, Cleared, DoorOpened, Raised, SensorsQuiet, Shifted
from ..core.engine import Engine
from ..core.model import Answer, Notice, NoticeKind, Sign
from .signals import HomeOccurrence
from .trends import describe_shift

_ALARMS = {
    NoticeKind.CHECK_IN: HomeOccurrence.CHECK_IN,
    NoticeKind.NOT_BACK: HomeOccurrence.NOT_BACK,
    NoticeKind.INACTIVITY: HomeOccurrence.NO_SIGN_OF_LIFE,
    NoticeKind.OUT_ALL_NIGHT: HomeOccurrence.OUT_ALL_NIGHT,
}


def place_of(hass: HomeAssistant, entry: ConfigEntry, object_id: str) -> str:
    """Return the name of an object's area, or else its own."""
    areas = (area_of(hass, entity_id) for entity_id in entities_behind(hass, entry, [object_id]))
    area = ar.async_get(hass).async_get_area(next(areas, None) or "")
    return area.name if area else name_of(hass, entry, object_id)


def occurrence_of(
    hass: HomeAssistant, entry: ConfigEntry, engine: Engine, change: Change
) -> tuple[HomeOccurrence, dict[str, Any]] | None:
    """Return the trigger of the whole home that a change fires, if any, and its data."""

    def entity_of(key: str | None) -> str | None:
        return next(iter(entities_behind(hass, entry, [key] if key else [])), None)

    def where(sign: Sign | None) -> dict[str, Any]:
        place = sign and place_of(hass, entry, sign.object)
        return {"place": place, ATTR_ENTITY_ID: entity_of(sign.object if sign else None)}

    match change:
        case Raised(_, Notice(kind=alarm, activity=None) as notice):
            last = engine.last_sign
            quiet = entities_behind(hass, entry, sorted(engine.quiet_sensors))
            since = last and local_time(last.time)
            return _ALARMS[alarm], {
                **where(last),
                "since": since,
                "quiet_sensors": quiet,
                "unwatched": notice.unwatched,
                "called_for": notice.called_for,
            }
        case DoorOpened(_, Notice(kind=alarm), door) if alarm is not NoticeKind.CHECK_IN:
            return HomeOccurrence.DOOR_OPENED, {
                "door": name_of(hass, entry, door),
                ATTR_ENTITY_ID: entity_of(door),
                "during": _ALARMS[alarm].value,
            }
        case Cleared(
            _, Notice(kind=alarm, activity=None), Sign() as sign, float(began), opened
        ) if alarm is not NoticeKind.CHECK_IN:
            return HomeOccurrence.LIFE_RESUMED, {
                **where(sign),
                "after": _ALARMS[alarm].value,
                "duration": round(sign.time - began),
                "door": opened and name_of(hass, entry, opened),
            }
        case Answered(_, Notice(kind=alarm, activity=None), answer) if (
            alarm is not NoticeKind.CHECK_IN
        ):
            return HomeOccurrence.ACKNOWLEDGED, {"false_alarm": answer is Answer.ALL_WELL}
        case SensorsQuiet(_, objects):
            return HomeOccurrence.SENSORS_QUIET, {
                "entities": entities_behind(hass, entry, objects),
                "names": [name_of(hass, entry, key) for key in objects],
            }
        case Shifted(_, shift):
            names = {key: subentry.title for key, subentry in entry.subentries.items()}
            return HomeOccurrence.TREND_FOUND, describe_shift(hass, shift, names)
    return None
