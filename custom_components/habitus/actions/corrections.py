"""Actions that correct the log. Each is on disk before it returns."""

from dataclasses import replace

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
from homeassistant.util.ulid import ulid_now

from ..announcer import local_time
from ..const import MAX_QUERY_DAYS
from ..core.corrections import SHOWN_PRECISION, episode_at, replacement, review
from ..core.localtime import day_span
from ..core.model import DAY, Correction, CorrectionKind, Episode, Span
from ..core.track import whole_milliseconds
from ..home import Home
from ..queries import failure, refusal, timestamp
from .common import (
    ACTIVITY,
    ATTR_ACTIVITY,
    ATTR_END,
    ATTR_START,
    PERIOD,
    Fields,
    activity_of,
    register_admin_action,
)

ATTR_AT = "at"
ATTR_CORRECTION_ID = "correction_id"
ATTR_NEW_ACTIVITY = "new_activity"

EPISODE: Fields = ACTIVITY | {probatio.Optional(ATTR_AT): cv.datetime}
TIMES: Fields = {probatio.Required(key): cv.datetime for key in (ATTR_START, ATTR_END)}


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register the actions."""
    for name, handler, fields in (
        ("confirm_episode", _async_confirm, EPISODE),
        (
            "relabel_episode",
            _async_relabel,
            EPISODE | PERIOD | {probatio.Required(ATTR_NEW_ACTIVITY): cv.entity_id},
        ),
        ("trim_episode", _async_trim, EPISODE | PERIOD),
        ("delete_episode", _async_delete, EPISODE),
        ("add_episode", _async_add, ACTIVITY | TIMES),
        ("confirm_day", _async_confirm_day, {probatio.Required(ATTR_DATE): cv.date}),
    ):
        register_admin_action(hass, name, handler, fields, SupportsResponse.OPTIONAL)
    undone = {probatio.Optional(ATTR_CORRECTION_ID): cv.string}
    register_admin_action(hass, "undo_correction", _async_undo, undone)


async def _async_confirm(home: Home, call: ServiceCall) -> ServiceResponse:
    episode = _episode(home, call)
    return await _async_replace(home, CorrectionKind.CONFIRM, episode, episode)


async def _async_relabel(home: Home, call: ServiceCall) -> ServiceResponse:
    old = _episode(home, call)
    new = replace(old, activity=activity_of(home, call.data[ATTR_NEW_ACTIVITY]))
    if ATTR_START in call.data or ATTR_END in call.data:
        new = _with_times(home, new, call)
    return await _async_replace(home, CorrectionKind.RELABEL, old, new)


async def _async_trim(home: Home, call: ServiceCall) -> ServiceResponse:
    old = _episode(home, call)
    return await _async_replace(home, CorrectionKind.TRIM, old, _with_times(home, old, call))


async def _async_delete(home: Home, call: ServiceCall) -> ServiceResponse:
    return await _async_replace(home, CorrectionKind.DELETE, _episode(home, call), None)


async def _async_add(home: Home, call: ServiceCall) -> ServiceResponse:
    blank = Episode(activity_of(home, call.data[ATTR_ACTIVITY]), 0, 0)
    return await _async_replace(home, CorrectionKind.ADD, None, _with_times(home, blank, call))


async def _async_confirm_day(home: Home, call: ServiceCall) -> ServiceResponse:
    engine = home.engine
    start, end = day_span(call.data[ATTR_DATE], engine.zone)
    if start > engine.now:
        raise refusal("in_the_future")
    span = Span(start, min(end, engine.now))
    episodes = [*engine.history.log.between(*span), *engine.in_progress.values()]
    return await _async_store(home, review(ulid_now(), span, home.definitions.activities, episodes))


async def _async_undo(home: Home, call: ServiceCall) -> None:
    log = home.engine.history.log
    ids, before = [correction.id for correction in log.corrections], log.corrections
    correction_id = call.data.get(ATTR_CORRECTION_ID, ids[-1] if ids else "")
    if correction_id not in ids:
        raise refusal("no_correction")
    with home.driver.now() as now:
        home.engine.undo(now, correction_id)
    if not await home.storage.async_save_corrections():
        with home.driver.now():
            log.corrections = (*before, *(c for c in log.corrections if c.id not in ids))
            home.engine.relearn()
        raise failure("cannot_save")


def _episode(home: Home, call: ServiceCall) -> Episode:
    """Return the episode at the call's time, or else the activity's latest."""
    engine, activity = home.engine, activity_of(home, call.data[ATTR_ACTIVITY])
    log, name = engine.history.log, home.name(activity)
    if ATTR_AT not in call.data:
        if recent := log.between(engine.now - MAX_QUERY_DAYS * DAY, engine.now, {activity}):
            return recent[-1]
        raise refusal("no_recent_episode", activity=name)
    moment = timestamp(call.data[ATTR_AT])
    if episode := episode_at(log, activity, moment):
        return episode
    if (running := engine.in_progress.get(activity)) and moment >= running.start - SHOWN_PRECISION:
        raise refusal("still_in_progress", activity=name)
    raise refusal("no_episode", activity=name, time=local_time(moment))


def _with_times(home: Home, episode: Episode, call: ServiceCall) -> Episode:
    start, end = (
        whole_milliseconds(timestamp(call.data[key])) if key in call.data else present
        for key, present in ((ATTR_START, episode.start), (ATTR_END, episode.end))
    )
    if end <= start:
        raise refusal("end_before_start")
    if end > home.engine.now + SHOWN_PRECISION:
        raise refusal("in_the_future")
    if end - start > MAX_QUERY_DAYS * DAY:
        raise refusal("period_too_long", days=MAX_QUERY_DAYS)
    return replace(episode, start=start, end=end)


async def _async_replace(
    home: Home, kind: CorrectionKind, old: Episode | None, new: Episode | None
) -> ServiceResponse:
    return await _async_store(home, replacement(ulid_now(), kind, old, new))


async def _async_store(home: Home, correction: Correction) -> ServiceResponse:
    with home.driver.now() as now:
        home.engine.correct(now, correction)
    if not await home.storage.async_save_corrections():
        with home.driver.now() as now:
            home.engine.undo(now, correction.id)
        raise failure("cannot_save")
    return {ATTR_CORRECTION_ID: correction.id}
