"""Logbook lines for what an activity's sensor does not tell."""

from collections.abc import Callable

from homeassistant.components.logbook import (
    LOGBOOK_ENTRY_ENTITY_ID,
    LOGBOOK_ENTRY_MESSAGE,
    LOGBOOK_ENTRY_NAME,
    LazyEventPartialState,
)
from homeassistant.const import ATTR_ENTITY_ID, ATTR_NAME, CONF_TYPE
from homeassistant.core import HomeAssistant, callback

from .config.texts import text
from .const import DOMAIN
from .core.model import MINUTE
from .runtime.signals import EVENT_HABITUS, Occurrence

type Describe = Callable[[LazyEventPartialState], dict[str, str]]


@callback
def async_describe_events(
    hass: HomeAssistant, async_describe_event: Callable[[str, str, Describe], None]
) -> None:
    """Describe the events of Habitus."""

    @callback
    def describe(event: LazyEventPartialState) -> dict[str, str]:
        data = event.data
        if data[CONF_TYPE] == Occurrence.ENDED:
            message = _took(hass, data["duration"])
        elif data[CONF_TYPE] == Occurrence.OVERDUE:
            message = text(hass, "logbook_overdue")
        elif data[CONF_TYPE] == Occurrence.UNMONITORED:
            message = text(hass, "logbook_unmonitored")
        else:
            message = text(hass, "logbook_running_long")
        return {
            LOGBOOK_ENTRY_NAME: data[ATTR_NAME],
            LOGBOOK_ENTRY_MESSAGE: message,
            LOGBOOK_ENTRY_ENTITY_ID: data[ATTR_ENTITY_ID],
        }

    async_describe_event(DOMAIN, EVENT_HABITUS, describe)


def _took(hass: HomeAssistant, seconds: int) -> str:
    if seconds < MINUTE:
        return text(hass, "logbook_took_seconds")
    hours, minutes = divmod(round(seconds / MINUTE), 60)
    if hours:
        return text(hass, "logbook_took_hours", hours=hours, minutes=minutes)
    return text(hass, "logbook_took_minutes", minutes=minutes)
