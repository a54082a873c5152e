"""Actions for looking after someone: answering a notice, and reading a day or the trends."""

from datetime import date
from typing import Any

import probatio
from homeassistant.const import ATTR_DATE
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import config_validation as cv

from ..const import DOMAIN
from ..core.account import Hidden
from ..core.model import Answer
from ..runtime.access import async_require_reader, hidden_from
from ..runtime.account import async_account
from ..runtime.day_response import day_response
from ..runtime.home import Home
from ..runtime.queries import async_trends_for, refusal
from ..runtime.trends import describe_trends
from .common import async_running_home, async_save, past_days, register_admin_action

ATTR_FALSE_ALARM = "false_alarm"


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register the actions."""
    fields = {probatio.Optional(ATTR_FALSE_ALARM, default=False): cv.boolean}
    register_admin_action(hass, "acknowledge", _async_acknowledge, fields)
    schema = probatio.Schema({probatio.Optional(ATTR_DATE): cv.date})
    hass.services.async_register(DOMAIN, "get_day", _async_get_day, schema, SupportsResponse.ONLY)
    hass.services.async_register(
        DOMAIN, "get_trends", _async_get_trends, probatio.Schema({}), SupportsResponse.ONLY
    )


async def async_acknowledge(home: Home, *, false_alarm: bool) -> None:
    """Answer the latest notice, unless there has been none."""
    with home.driver.now() as now:
        answered = home.engine.answer(now, Answer.ALL_WELL if false_alarm else Answer.SEEN)
    if not answered:
        raise refusal("no_notice")
    await async_save(home)


async def async_describe_day(
    home: Home, hidden: Hidden, day: date | None, language: str | None = None
) -> dict[str, Any]:
    """Return a day's account, unless the day is still to come or older than what is kept."""
    if day:
        past_days(home, day, day)
    named = await async_account(home, hidden, day, language)
    return await home.hass.async_add_executor_job(day_response, named)


async def _async_acknowledge(home: Home, call: ServiceCall) -> None:
    await async_acknowledge(home, false_alarm=call.data[ATTR_FALSE_ALARM])


async def _async_get_day(call: ServiceCall) -> ServiceResponse:
    home = await async_running_home(call.hass)
    user = await async_require_reader(call.hass, home.entry, call.context)
    hidden = hidden_from(call.hass, home.entry, home.engine, user)
    return await async_describe_day(home, hidden, call.data.get(ATTR_DATE))


async def _async_get_trends(call: ServiceCall) -> ServiceResponse:
    home = await async_running_home(call.hass)
    user = await async_require_reader(call.hass, home.entry, call.context)
    found = await async_trends_for(home, user)
    return describe_trends(call.hass, found, home.definitions.activity_names)
