"""Actions that read the log, mark days and forget the past."""

import asyncio
from collections.abc import Collection
from datetime import timedelta
from typing import Any

import probatio
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import config_validation as cv

from ..config.references import entity_id_of
from ..config.texts import local_time
from ..const import DOMAIN
from ..core.history import Mode
from ..core.model import ALL_TIME, DAY, VISITOR, Episode, Span
from ..runtime.access import async_require_reader, may_read_object
from ..runtime.home import Home
from ..runtime.queries import async_read_log, async_snapshot, failure, refusal, timestamp
from ..runtime.recorder.access import RecorderError
from ..runtime.recorder.erasure import async_erase_period
from .common import (
    ATTR_ACTIVITY,
    ATTR_END,
    ATTR_START,
    PERIOD,
    activity_of,
    async_running_home,
    async_save,
    past_days,
    period_of,
    register_admin_action,
)
from .exports import async_revoke_links

ATTR_EVERYTHING = "everything"
ATTR_START_DATE = "start_date"
ATTR_END_DATE = "end_date"
ATTR_AS = "as"

MARKS = {"away": Mode.AWAY, "unusual": Mode.UNUSUAL, "usual": None}


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register the actions."""
    schema = probatio.Schema(PERIOD | {probatio.Optional(ATTR_ACTIVITY): cv.entity_ids})
    hass.services.async_register(DOMAIN, "get_log", _async_get_log, schema, SupportsResponse.ONLY)
    fields = PERIOD | {probatio.Optional(ATTR_EVERYTHING, default=False): cv.boolean}
    register_admin_action(hass, "forget", _async_forget, fields)
    days = {
        probatio.Required(ATTR_START_DATE): cv.date,
        probatio.Optional(ATTR_END_DATE): cv.date,
        probatio.Required(ATTR_AS): probatio.In(MARKS),
    }
    register_admin_action(hass, "mark_days", _async_mark_days, days)


async def async_describe_log(
    home: Home, span: Span, only: Collection[str], hidden: Collection[str]
) -> list[dict[str, Any]]:
    """Return the episodes of some activities, or of all, without the hidden objects and people."""
    objects = home.definitions.objects
    names = {key: home.name(key) for key in objects if key not in hidden}
    names |= home.definitions.activity_names
    known = {defined.person for defined in objects.values()}
    people = {key: entity_id_of(home.hass, key) for key in names if key in known}

    def describe(episode: Episode) -> dict[str, Any]:
        return {
            ATTR_ACTIVITY: names[episode.activity],
            ATTR_START: local_time(episode.start),
            ATTR_END: local_time(episode.end),
            "duration": round(episode.duration),
            "confirmed": episode.confirmed,
            "person": people.get(episode.person or ""),
            "visitor": episode.person == VISITOR,
            "objects": [{"name": names[o], "weight": w} for o, w in episode.evidence if o in names],
        }

    return await async_read_log(home, span, describe, only)


async def _async_get_log(call: ServiceCall) -> ServiceResponse:
    home = await async_running_home(call.hass)
    user = await async_require_reader(call.hass, home.entry, call.context)
    hidden = {key for key in home.definitions.objects if not may_read_object(call.hass, user, key)}
    only = {activity_of(home, entity_id) for entity_id in call.data.get(ATTR_ACTIVITY, ())}
    span = period_of(home, call, timedelta(days=1))
    return {"episodes": [*await async_describe_log(home, span, only, hidden)]}


async def _async_mark_days(home: Home, call: ServiceCall) -> None:
    first = call.data[ATTR_START_DATE]
    span = past_days(home, first, call.data.get(ATTR_END_DATE, first))
    await home.storage.async_load(span)
    with home.driver.now() as now:
        home.engine.mark(now, span, MARKS[call.data[ATTR_AS]])
    await async_save(home)


async def _async_forget(home: Home, call: ServiceCall) -> None:
    times = [timestamp(call.data[key]) for key in (ATTR_START, ATTR_END) if key in call.data]
    everything = call.data[ATTR_EVERYTHING]
    if len(times) != (0 if everything else 2):
        raise refusal("forget_what")
    span = ALL_TIME if everything else Span(*times)
    if span.end <= span.start:
        raise refusal("end_before_start")
    if span.start > home.engine.now:
        raise refusal("in_the_future")
    # The days between its edges are erased unread.
    await home.storage.async_load(*(Span(edge, edge) for edge in span))
    async_revoke_links(home.hass)
    # A back-fill under way was reading what is now to be forgotten.
    home.learner.async_cancel()
    with home.driver.now() as now:
        home.engine.forget(now, span)
    home.feed.meters.async_forget(span)
    home.learner.async_request()
    # Erasing and saving together would hold up the loop in a large home.
    await asyncio.sleep(0)
    await home.teller.async_forget(span)
    await async_save(home, scrub=True)
    # The recorder is given the entities' states anew, so they must show what is left.
    await home.announcer.async_refresh_all()
    if not everything:
        span = Span(span.start, min(span.end, now))
    edges = () if everything else (Span(edge - DAY, edge + 2 * DAY) for edge in span)
    try:
        await async_erase_period(home.hass, home.entry, span, await async_snapshot(home, *edges))
    except RecorderError as error:
        raise failure("recorder_not_erased") from error
