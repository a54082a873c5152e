"""What the actions share."""

from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from datetime import date, timedelta
from typing import Any

import probatio
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_register_admin_service

from ..config.references import IN_PROGRESS, entity_name, owner_of
from ..const import CONF_KEEP_DAYS, DEFAULT_KEEP_DAYS, DOMAIN
from ..core.localtime import day_span, local_date
from ..core.model import DAY, NEVER, Span
from ..runtime.home import Home, loaded_home
from ..runtime.queries import async_wait_for_history, checked, failure, refusal, timestamp

ATTR_ACTIVITY = "activity"
ATTR_END = "end"
ATTR_START = "start"

type Fields = dict[Any, Any]

ACTIVITY: Fields = {probatio.Required(ATTR_ACTIVITY): cv.entity_id}
PERIOD: Fields = {
    probatio.Optional(ATTR_START): cv.datetime,
    probatio.Optional(ATTR_END): cv.datetime,
}


async def async_running_home(hass: HomeAssistant) -> Home:
    """Return the home once it has started."""
    if (home := loaded_home(hass)) is None:
        raise refusal("not_set_up")
    await home.rereader.async_wait()
    await async_wait_for_history(home)
    home.driver.async_advance()
    return home


def register_admin_action(
    hass: HomeAssistant,
    name: str,
    handler: Callable[[Home, ServiceCall], Awaitable[ServiceResponse]],
    fields: Fields,
    response: SupportsResponse = SupportsResponse.NONE,
    *,
    changes_home: bool = True,
) -> None:
    """Register an action that only an administrator or an automation may call."""

    async def handle(call: ServiceCall) -> ServiceResponse:
        home = await async_running_home(hass)
        async with home.storage.changing if changes_home else nullcontext():
            response = await handler(home, call)
            await home.rereader.async_wait()
        return response

    async_register_admin_service(hass, DOMAIN, name, handle, probatio.Schema(fields), response)


def activity_of(home: Home, entity_id: str) -> str:
    """Return the id of the activity whose binary sensor this is."""
    if (activity := owner_of(home.hass, entity_id, IN_PROGRESS)) is None:
        raise refusal("not_an_activity", subject=entity_name(home.hass, entity_id))
    return activity


def period_of(home: Home, call: ServiceCall, default_length: timedelta) -> Span:
    """Return the call's period, which by default ends now."""
    end = timestamp(call.data[ATTR_END]) if ATTR_END in call.data else home.engine.now
    given = call.data.get(ATTR_START)
    return checked(Span(timestamp(given) if given else end - default_length.total_seconds(), end))


def past_days(home: Home, first: date, last: date) -> Span:
    """Return some calendar days as far as they have passed."""
    engine = home.engine
    if last < first:
        raise refusal("end_before_start")
    if last > local_date(engine.now, engine.zone):
        raise refusal("in_the_future")
    start = day_span(first, engine.zone).start
    refuse_if_too_old(home, start)
    return Span(start, min(day_span(last, engine.zone).end, engine.now))


def refuse_if_too_old(home: Home, moment: float) -> None:
    """Refuse a time from before the history that is kept, which is most likely a mistyped year."""
    days = home.entry.options.get(CONF_KEEP_DAYS, DEFAULT_KEEP_DAYS)
    oldest = min([NEVER, *home.engine.history.days, *home.engine.history.unloaded]) * DAY
    if moment < min(oldest, home.engine.now - days * DAY):
        raise refusal("too_long_ago", days=days)


async def async_save(home: Home, *, scrub: bool = False) -> None:
    """Write the home to disk, or say that it cannot be."""
    if not await home.saver.async_save(scrub=scrub):
        raise failure("cannot_save")
