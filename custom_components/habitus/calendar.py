"""The calendar of finished episodes."""

import math
from datetime import datetime
from typing import override

from homeassistant.components.calendar import (
    CalendarEntity,
    CalendarEntityDescription,
    CalendarEvent,
)
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .core.model import Episode
from .entity import HabitusEntity
from .runtime.home import HabitusConfigEntry
from .runtime.queries import async_read_log, checked_span
from .runtime.signals import Topic

PARALLEL_UPDATES = 0

LOG = CalendarEntityDescription(key="log")


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HabitusConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the calendar."""
    async_add_entities([LogCalendar(entry.runtime_data, LOG, Topic.LOG)])


class LogCalendar(HabitusEntity, CalendarEntity):
    """The log, as corrected."""

    @property
    @override
    def event(self) -> None:
        """Return no present or coming event: the log holds only the past."""
        return None

    @override
    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        """Return the episodes that touch the period, without objects: anyone may be asking."""
        names = self.home.definitions.activity_names

        def as_event(episode: Episode) -> CalendarEvent:
            start, end = (
                dt_util.as_local(dt_util.utc_from_timestamp(math.floor(moment)))
                for moment in (episode.start, episode.end)
            )
            # The constructor compares wall-clock times, which run backwards when the clocks do.
            event = CalendarEvent(start, start, names[episode.activity])
            event.end = end
            return event

        return await async_read_log(self.home, checked_span(start_date, end_date), as_event)

    @callback
    @override
    def _async_refresh(self, context: Context | None) -> None:
        super()._async_refresh(context)
        self.async_update_event_listeners()
