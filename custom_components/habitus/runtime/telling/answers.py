"""Take the answers that come back: a tapped button, or a spoken reply."""

import asyncio
import re
from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback

from ...core.model import Answer
from ..driver import Driver
from .phone import ACTION_PREFIX, MOBILE_APP

EVENT_TAPPED: Final = f"{MOBILE_APP}_notification_action"
_ACTION = re.compile(rf"{ACTION_PREFIX}_({'|'.join(Answer)})_(\w+)", re.IGNORECASE)


class Answers:
    """Passes each to the engine, which knows whether its notice still stands."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, driver: Driver, all_loaded: asyncio.Event
    ) -> None:
        self._hass, self._entry, self._driver, self._all_loaded = hass, entry, driver, all_loaded
        # The name of the user whose answer the engine is taking.
        self.answerer: str | None = None

    @callback
    def async_watch_buttons(self) -> CALLBACK_TYPE:
        """Listen to the phones."""

        @callback
        def tapped(event: Event) -> None:
            if found := _ACTION.fullmatch(str(event.data.get("action"))):
                answer, notice_id = map(str.lower, found.groups())
                self.async_take(Answer(answer), notice_id, event.context.user_id)

        return self._hass.bus.async_listen(EVENT_TAPPED, tapped)

    @callback
    def async_take(self, answer: Answer, notice_id: str, user_id: str | None = None) -> None:
        """Take an answer as soon as the home has started."""
        taking = self._async_take(answer, notice_id, user_id)
        self._entry.async_create_background_task(
            self._hass, taking, "habitus answer", eager_start=False
        )

    async def _async_take(self, answer: Answer, notice_id: str, user_id: str | None) -> None:
        user = await self._hass.auth.async_get_user(user_id) if user_id else None
        await self._all_loaded.wait()
        self._driver.async_advance()
        self.answerer = user.name if user else None
        try:
            with self._driver.now() as now:
                self._driver.engine.answer(now, answer, notice_id)
        finally:
            self.answerer = None
