"""What the running home tells its entities, triggers and panel."""

from enum import StrEnum
from functools import lru_cache
from typing import Any, Final

from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.signal_type import SignalType

from ..const import DOMAIN


class Topic(StrEnum):
    """What an entity shows. With the id of its subentry, it names the entity's updates."""

    IN_PROGRESS = "in_progress"
    IN_USE = "in_use"
    LEARNING = "learning"
    LIFE = "life"
    LOG = "log"
    PREDICTION = "prediction"
    READER = "reader"
    ROUTINE = "routine"
    SIGNAL = "signal"
    TALLY = "tally"


class Occurrence(StrEnum):
    """What can trigger an automation at the moment that it happens."""

    STARTED = "activity_started"
    ENDED = "activity_ended"
    OVERDUE = "activity_overdue"
    RUNNING_LONG = "activity_running_long"
    UNMONITORED = "activity_unmonitored"
    USED = "object_used"


class HomeOccurrence(StrEnum):
    """The same for what concerns the whole home."""

    NO_SIGN_OF_LIFE = "no_sign_of_life"
    CHECK_IN = "check_in"
    NOT_BACK = "not_back"
    OUT_ALL_NIGHT = "out_all_night"
    DOOR_OPENED = "door_opened"
    LIFE_RESUMED = "life_resumed"
    ACKNOWLEDGED = "notice_acknowledged"
    SENSORS_QUIET = "sensors_quiet"
    TREND_FOUND = "trend_found"


# The occurrence, and the trigger's data.
SIGNAL_HOME_OCCURRED: Final = SignalType[HomeOccurrence, dict[str, Any]](f"{DOMAIN}_home_occurred")
# The occurrence, the id of its activity or object, the trigger's data, and its context.
SIGNAL_OCCURRED: Final = SignalType[Occurrence, str, dict[str, Any], Context | None](
    f"{DOMAIN}_occurred"
)
# An activity's next usual start has changed. True if that is news, and not just a restart.
SIGNAL_EXPECTED: Final = SignalType[bool](f"{DOMAIN}_expected")
# The engine has been given the definitions, which may be the same as before.
SIGNAL_CONFIGURED: Final = SignalType[()](f"{DOMAIN}_configured")
# Anything that the panel shows has changed. It outlives a reload.
SIGNAL_UPDATED: Final = SignalType[()](f"{DOMAIN}_updated")


@lru_cache(maxsize=2048)
def topic_signal(topic: Topic, key: str | None) -> SignalType[Context | None]:
    """Return the signal that a topic has changed for one subentry, or with no key for the home."""
    return SignalType(f"{DOMAIN}_{topic}_{key}")


@callback
def async_refresh(
    hass: HomeAssistant, topic: Topic, key: str | None = None, context: Context | None = None
) -> None:
    """Wake the entities that show a topic."""
    async_dispatcher_send(hass, topic_signal(topic, key), context)


@callback
def async_update_panel(hass: HomeAssistant) -> None:
    """Tell the panel that something has changed."""
    async_dispatcher_send(hass, SIGNAL_UPDATED)
