"""Read the history for a caller, within limits and off the event loop."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime

from homeassistant.auth.models import User
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.util import dt as dt_util

from ..const import DOMAIN, MAX_QUERY_DAYS
from ..core.account import Hidden
from ..core.account.gathering import NOTHING_HIDDEN
from ..core.care.survey import DayKind
from ..core.care.trends import WEEK, WEEKS_DRAWN, Trends, trends
from ..core.history import Mode, Snapshot
from ..core.model import ALL_TIME, DAY, HOUR, Episode, Measure, Span
from .access import may_read_whereabouts
from .home import Home

LONGEST_WAIT = 60


def refusal(key: str, **placeholders: object) -> ServiceValidationError:
    """Return a translated error that names what is wrong with a request."""
    return ServiceValidationError(
        translation_domain=DOMAIN,
        translation_key=key,
        translation_placeholders={name: str(value) for name, value in placeholders.items()},
    )


def failure(key: str, **placeholders: str) -> HomeAssistantError:
    """Return a translated error for a sound request that could not be carried out."""
    return HomeAssistantError(
        translation_domain=DOMAIN, translation_key=key, translation_placeholders=placeholders
    )


def timestamp(moment: datetime) -> float:
    """Return epoch seconds, reading a time without an offset in the home's zone."""
    return moment.replace(tzinfo=moment.tzinfo or dt_util.get_default_time_zone()).timestamp()


def checked_span(start: datetime, end: datetime) -> Span:
    """Return the period between two times, if it passes `checked`."""
    return checked(Span(timestamp(start), timestamp(end)))


def checked(span: Span) -> Span:
    """Return a period, unless it runs backwards or is too long."""
    if span.end < span.start:
        raise refusal("end_before_start")
    if span.end - span.start > MAX_QUERY_DAYS * DAY + HOUR:
        raise refusal("period_too_long", days=MAX_QUERY_DAYS)
    return span


async def async_wait_for_history(home: Home) -> None:
    """Hold a request that comes just after a start, as an automation's may."""
    try:
        async with asyncio.timeout(LONGEST_WAIT):
            await home.all_loaded.wait()
    except TimeoutError:
        raise failure("starting") from None


async def async_snapshot(home: Home, *periods: Span) -> Snapshot:
    """Return the home with some periods of its past, however old they are."""
    await async_wait_for_history(home)
    return await home.storage.async_snapshot(*periods)


async def async_snapshot_for(home: Home, user: User | None, *periods: Span) -> Snapshot:
    """Return a snapshot that does not say when the home was away, unless the user may know."""
    snapshot = await async_snapshot(home, *periods)
    if not may_read_whereabouts(home.hass, home.entry, user):
        modes = snapshot.history.modes
        modes.open.pop(Mode.AWAY, None)
        await home.hass.async_add_executor_job(modes.forget, ALL_TIME, {Mode.AWAY})
    return snapshot


async def async_trends_for(
    home: Home, user: User | None, hidden: Hidden = NOTHING_HIDDEN
) -> Trends:
    """Return the trends, without the time out if it would tell of someone hidden from the user."""
    now = home.engine.now
    snapshot = await async_snapshot_for(home, user, Span(now - (WEEKS_DRAWN * WEEK + 2) * DAY, now))
    # The home's bedtime and rising are those of an activity too.
    shown = tuple(activity for activity in snapshot.activities if activity.id not in hidden.keys)
    snapshot = replace(snapshot, activities=shown)
    found = await home.hass.async_add_executor_job(trends, snapshot, home.engine.witnesses)
    left_out = {Measure.TIME_OUT, Measure.NIGHT_TRIPS} if hidden.signs else set()
    if hidden.outings or not may_read_whereabouts(home.hass, home.entry, user):
        left_out.add(Measure.TIME_OUT)
    if Measure.TIME_OUT in left_out:
        kinds = [DayKind.PAUSED if kind is DayKind.AWAY else kind for kind in found.kinds]
        found = replace(found, kinds=kinds)
    return replace(found, trends=[t for t in found.trends if t.measure not in left_out])


async def async_read_log[T](
    home: Home, span: Span, convert: Callable[[Episode], T], only: Iterable[str] = ()
) -> list[T]:
    """Return the period's episodes of some activities, or of all that still exist, converted."""
    log = (await async_snapshot(home, span)).history.log
    activities = set(only or home.definitions.activities)
    return await home.hass.async_add_executor_job(
        lambda: [convert(episode) for episode in log.between(*span, activities)]
    )
