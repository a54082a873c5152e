"""Regain what happened while Habitus was not running, from the recorder."""

import logging
from collections.abc import Iterator

from homeassistant.core import HomeAssistant

from ..config.definitions import Definitions
from ..core.engine import Engine
from ..core.engine.downtime import catch_up, go_over
from ..core.engine.resuming import Stop, resumed
from ..core.learning.revision import BACKFILLED
from ..core.model import MINUTE, Span, Usage, UsageEvent
from .driver import async_run_steps
from .meters import Metered, Meters
from .recorder.access import recorder_timeout
from .recorder.reading import (
    OVERLAP,
    Row,
    async_read_rows,
    async_recorded_events,
    readings_of,
    recorded_sources,
    recording_since,
)

_LOGGER = logging.getLogger(__name__)

# The first rows after a restart can be this much older than `recording_since`.
STARTING = 5 * MINUTE


async def async_resume(
    hass: HomeAssistant,
    engine: Engine,
    definitions: Definitions,
    meters: Meters,
    now: float,
    usages: dict[str, Usage],
) -> None:
    """Feed the engine what it missed up to `now`, when the objects had these usages.

    The meters catch up too, and `usages` is given what they then say.
    """
    stopped_at, metered = engine.now, dict(meters.by_object)
    sources = recorded_sources(hass, definitions)
    recorded: list[UsageEvent] = []
    readings: dict[str, list[tuple[float, float]]] = {key: [] for key in metered}
    try:
        # A recorder that is migrating or broken must not keep the sensors unavailable.
        async with recorder_timeout():
            known = {k: s for k, s in sources.items() if k in engine.objects and k not in metered}
            span = Span(max(stopped_at - OVERLAP, now - BACKFILLED), now)
            recorded = await async_recorded_events(hass, known, span)
            for key, one in metered.items():
                readings[key] = await _async_unheard(hass, one, stopped_at, now)
    except Exception:
        _LOGGER.exception("Cannot read recent use from the recorder")
    missed = [event for event in recorded if stopped_at <= round(event.time, 3) <= now]
    times = [event.time for event in missed] + [t for r in readings.values() for t, _ in r]
    gap = _unrecorded(Span(stopped_at, now), times, recording_since(hass))
    in_use = engine.history.uses.open
    for key, one in metered.items():
        was = engine.usage(key) if key in engine.objects else Usage.UNKNOWN
        stop = Stop(stopped_at, was, in_use.get(key))
        changes = await hass.async_add_executor_job(resumed, one.meter, readings[key], stop, gap)
        missed += (UsageEvent(time, key, usage) for time, usage in changes if key in engine.objects)
    missed.sort(key=lambda event: event.time)
    meters.async_take_present(now)
    usages |= {key: one.meter.usage for key, one in meters.by_object.items()}
    await async_run_steps(catch_up(engine, missed, gap, usages))
    await async_run_steps(go_over(engine, (), now))


def _unrecorded(stop: Span, row_times: list[float], since: float | None) -> Span:
    """Return the part of a stop that the recorder missed, as far as its rows can tell."""
    # If it has run all along, it still proves nothing after its last row.
    back_at = stop.end
    if since and stop.start < since < stop.end:
        back_at = min([since, *(time for time in row_times if time > since - STARTING)])
    last_heard = max([stop.start, *(time for time in row_times if time < back_at)])
    return Span(last_heard, max(last_heard, back_at))


async def _async_unheard(
    hass: HomeAssistant, one: Metered, stopped_at: float, now: float
) -> list[tuple[float, float]]:
    """Return the recorded readings that a meter has not had. It is saved less often than usage."""
    first = max(one.meter.heard or stopped_at, now - BACKFILLED)

    def read(rows: Iterator[Row]) -> list[tuple[float, float]]:
        return [reading for reading in readings_of(one.source, rows) if first < reading[0] <= now]

    return await async_read_rows(hass, one.source, Span(first, now), read)
