"""Actions that correct the log. Each is on disk before it returns."""

from collections.abc import Sequence
from contextlib import suppress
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
from homeassistant.util import dt as dt_util
from homeassistant.util.json import JsonObjectType
from homeassistant.util.ulid import ulid_now

from ..config.texts import local_time
from ..const import MAX_QUERY_DAYS
from ..core.history.corrections import (
    SHOWN_PRECISION,
    BuiltOnError,
    confirmed_day,
    edit,
    episode_at,
    neighbours,
    repeated,
    undone,
)
from ..core.history.pages import whole_milliseconds
from ..core.model import DAY, Correction, CorrectionKind, Episode, Span
from ..runtime.home import Home
from ..runtime.queries import failure, refusal, timestamp
from .common import (
    ACTIVITY,
    ATTR_ACTIVITY,
    ATTR_END,
    ATTR_START,
    PERIOD,
    Fields,
    activity_of,
    past_days,
    refuse_if_too_old,
    register_admin_action,
)

ATTR_AT = "at"
ATTR_CORRECTION_ID = "correction_id"
ATTR_JOINED = "joined"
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
    # A correction's whole response may be handed back.
    which: Fields = {probatio.Remove(key): object for key in (ATTR_START, ATTR_END, ATTR_JOINED)}
    which[probatio.Optional(ATTR_CORRECTION_ID)] = cv.string
    register_admin_action(hass, "undo_correction", _async_undo, which)


async def _async_confirm(home: Home, call: ServiceCall) -> ServiceResponse:
    episode = await _async_episode(home, call)
    return await _async_replace(home, CorrectionKind.CONFIRM, episode, episode)


async def _async_relabel(home: Home, call: ServiceCall) -> ServiceResponse:
    old = await _async_episode(home, call)
    new = replace(old, activity=activity_of(home, call.data[ATTR_NEW_ACTIVITY]))
    if ATTR_START in call.data or ATTR_END in call.data:
        new = with_times(home, new, call)
    return await _async_replace(home, CorrectionKind.RELABEL, old, new)


async def _async_trim(home: Home, call: ServiceCall) -> ServiceResponse:
    old = await _async_episode(home, call)
    return await _async_replace(home, CorrectionKind.TRIM, old, with_times(home, old, call))


async def _async_delete(home: Home, call: ServiceCall) -> ServiceResponse:
    return await _async_replace(home, CorrectionKind.DELETE, await _async_episode(home, call), None)


async def _async_add(home: Home, call: ServiceCall) -> ServiceResponse:
    blank = Episode(activity_of(home, call.data[ATTR_ACTIVITY]), 0, 0)
    return await _async_replace(home, CorrectionKind.ADD, None, with_times(home, blank, call))


async def _async_confirm_day(home: Home, call: ServiceCall) -> ServiceResponse:
    engine, span = home.engine, past_days(home, call.data[ATTR_DATE], call.data[ATTR_DATE])
    await home.storage.async_load(span)
    asked = engine.history.log, ulid_now(), span, home.definitions.activities
    if made := await home.hass.async_add_executor_job(
        confirmed_day, *asked, dict(engine.in_progress)
    ):
        return await _async_store(home, made)
    raise refusal("nothing_to_confirm")


async def _async_undo(home: Home, call: ServiceCall) -> None:
    corrections = home.engine.corrections
    correction_id = call.data.get(ATTR_CORRECTION_ID, corrections[-1].id if corrections else "")
    if not (spans := [made.span for made in corrections if made.id == correction_id]):
        raise refusal("no_correction")
    await home.storage.async_load(*spans)
    try:
        await async_commit(home, undone(home.engine.history.log, correction_id))
    except BuiltOnError:
        raise refusal("corrected_again") from None


async def _async_episode(home: Home, call: ServiceCall) -> Episode:
    """Return the episode at the call's time, or else the activity's latest."""
    engine, activity = home.engine, activity_of(home, call.data[ATTR_ACTIVITY])
    name = home.name(activity)
    if ATTR_AT not in call.data:
        for days in 1, MAX_QUERY_DAYS:
            if recent := engine.history.log.between(
                engine.now - days * DAY, engine.now, {activity}
            ):
                return recent[-1]
        raise refusal("no_recent_episode", activity=name)
    moment = timestamp(call.data[ATTR_AT])
    await home.storage.async_load(Span(moment, moment))
    if episode := episode_at(engine.history.log, activity, moment):
        return episode
    if (running := engine.in_progress.get(activity)) and moment >= running.start - SHOWN_PRECISION:
        raise refusal("still_in_progress", activity=name)
    shown = call.data[ATTR_AT]
    # The calendar's first and last days have no local time in every zone.
    with suppress(OverflowError):
        shown = dt_util.as_local(shown)
    raise refusal("no_episode", activity=name, time=f"{shown:%Y-%m-%d %H:%M}")


def with_times(home: Home, episode: Episode, call: ServiceCall) -> Episode:
    """Return the episode with the start and the end that the call gives, if they can be."""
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
    refuse_if_too_old(home, start)
    return replace(episode, start=start, end=min(end, max(start, home.engine.now)))


def refuse_if_in_progress(home: Home, episode: Episode) -> None:
    """Refuse an episode that reaches into the activity's unfinished one."""
    running = home.engine.in_progress.get(episode.activity)
    if running and episode.end > running.start:
        raise refusal("still_in_progress", activity=home.name(episode.activity))


async def _async_replace(
    home: Home, kind: CorrectionKind, old: Episode | None, new: Episode | None
) -> ServiceResponse:
    if new:
        await home.storage.async_load(Span(new.start, new.end))
        refuse_if_in_progress(home, new)
    log = home.engine.history.log
    made, joined = edit(log, ulid_now(), kind, old, new), neighbours(log, old, new)
    response = await _async_store(home, made)
    for saved in made[-1].episodes:
        response |= _times(saved) | {ATTR_JOINED: [_times(episode) for episode in joined]}
    return response


def _times(episode: Episode) -> JsonObjectType:
    return {ATTR_START: local_time(episode.start), ATTR_END: local_time(episode.end)}


async def _async_store(home: Home, made: Sequence[Correction]) -> JsonObjectType:
    if (correction_id := repeated(home.engine.history.log, made)) is None:
        await async_commit(home, (*home.engine.corrections, *made))
    return {ATTR_CORRECTION_ID: correction_id or made[0].id}


async def async_commit(home: Home, corrections: Sequence[Correction]) -> None:
    """Take these as all the corrections, unless they cannot be written."""
    engine, before = home.engine, home.engine.corrections
    with home.driver.now() as now:
        engine.correct(now, corrections)
    if not await home.storage.async_save_corrections():
        # An episode that was started by hand may have ended meanwhile.
        known = {correction.id for correction in (*before, *corrections)}
        with home.driver.now() as now:
            engine.correct(now, (*before, *(c for c in engine.corrections if c.id not in known)))
        raise failure("cannot_save")
