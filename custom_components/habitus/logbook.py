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
            message = f"took {_spoken(data['duration'])}"
        elif data[CONF_TYPE] == Occurrence.OVERDUE:
            message = "has not happened by its usual time"
        elif data[CONF_TYPE] == Occurrence.UNMONITORED:
            message = "can no longer be monitored"
        else:
            message = "is taking longer than usual"
        return {
            LOGBOOK_ENTRY_NAME: data[ATTR_NAME],
            LOGBOOK_ENTRY_MESSAGE: message,
            LOGBOOK_ENTRY_ENTITY_ID: data[ATTR_ENTITY_ID],
        }

    async_describe_event(DOMAIN, EVENT_HABITUS, describe)


def _spoken(seconds: int) -> str:
    if seconds < MINUTE:
        return "under a minute"
    hours, minutes = divmod(round(seconds / MINUTE), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
