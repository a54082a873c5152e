"""Read the past use of objects from the recorder."""

from collections.abc import Iterator, Mapping
from typing import Any, cast

from homeassistant.components.recorder import history
from homeassistant.const import (
    COMPRESSED_STATE_ATTRIBUTES,
    COMPRESSED_STATE_LAST_UPDATED,
    COMPRESSED_STATE_STATE,
    STATE_ON,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import DATA_INSTANCE
from homeassistant.util.dt import utc_from_timestamp

from ...config.definitions import Definitions
from ...config.references import IN_PROGRESS, IN_USE, owner_of, sensor_of
from ...config.sources import Source
from ...core.history import Snapshot, usage_events
from ...core.history.backfill import RecordedPast, Wanted, recorded_past
from ...core.model import DAY, Interval, Span, UsageEvent
from ...core.sources.states import StateRule

# A power sensor can have a row each second, so only this much is held at a time.
READ_AT_ONCE = 2 * DAY
READ_AT_ONCE_WITH_ATTRIBUTES = DAY / 2
# The recorder leaves out both ends of a period.
OVERLAP = 0.001

_ON = StateRule(frozenset({STATE_ON}))


def recording_since(hass: HomeAssistant) -> float | None:
    """Return when the recorder started in this run, or None if there is none."""
    recorder = hass.data.get(DATA_INSTANCE)
    return recorder.recorder_runs_manager.recording_start.timestamp() if recorder else None


def recorded_sources(hass: HomeAssistant, definitions: Definitions) -> dict[str, Source]:
    """Return the entity that the recorder has of each object: of a tagged one, its own sensor."""
    own = {key: Source(sensor_of(hass, key, IN_USE), _ON, True) for key in definitions.tagged}
    return definitions.sources | own


async def async_recorded_past(
    hass: HomeAssistant, snapshot: Snapshot, wanted: Wanted, source: Source
) -> RecordedPast:
    """Return what is on record of an object and the history lacks."""
    key, run = wanted.object, hass.async_add_executor_job
    if activity := owner_of(hass, source.entity_id or "", IN_PROGRESS):
        # An activity's log reaches back further than its sensor does.
        episodes = await run(snapshot.history.log.between, *wanted.span, {activity})
        events = list(usage_events(Interval(key, e.start, e.end) for e in episodes))
    else:
        events = await async_recorded_events(hass, {key: source}, wanted.span, with_first=True)
    return await run(recorded_past, snapshot, wanted, events)


async def async_recorded_events(
    hass: HomeAssistant, sources: Mapping[str, Source], span: Span, *, with_first: bool = False
) -> list[UsageEvent]:
    """Return the objects' changes of usage within the span, in order."""
    recorder = hass.data.get(DATA_INSTANCE)
    if recorder is None or not any(source.entity_id for source in sources.values()):
        return []
    if not await recorder.async_db_ready:
        return []
    # Rows are committed only once Home Assistant has started, and only every few seconds.
    if hass.is_running and (committed := recorder.async_get_commit_future()):
        await committed

    def read() -> list[UsageEvent]:
        events: list[UsageEvent] = []
        for attributes in (False, True):
            group = {key: s for key, s in sources.items() if s.needs_attributes is attributes}
            events += _events(hass, group, span, with_first, attributes)
        return sorted(events, key=lambda event: event.time)

    return await recorder.async_add_executor_job(read)


def _events(
    hass: HomeAssistant,
    sources: Mapping[str, Source],
    span: Span,
    with_first: bool,
    with_attributes: bool,
) -> Iterator[UsageEvent]:
    entity_ids = sorted({source.entity_id for source in sources.values() if source.entity_id})
    states: dict[str, str] = {}
    usages: dict[str, str] = {}
    start = span.start
    while entity_ids and start < span.end:
        length = READ_AT_ONCE_WITH_ATTRIBUTES if with_attributes else READ_AT_ONCE
        end = min(start + length, span.end)
        found = history.get_significant_states(
            hass,
            utc_from_timestamp(start),
            utc_from_timestamp(end + OVERLAP),
            entity_ids,
            include_start_time_state=with_first and start == span.start,
            significant_changes_only=False,
            minimal_response=not with_attributes,
            no_attributes=not with_attributes,
            compressed_state_format=True,
        )
        for key, source in sources.items():
            for row in cast(list[dict[str, Any]], found.get(source.entity_id or "", [])):
                state, moment = row[COMPRESSED_STATE_STATE], row[COMPRESSED_STATE_LAST_UPDATED]
                if state == states.get(key) and not with_attributes:
                    continue
                states[key], attributes = state, row.get(COMPRESSED_STATE_ATTRIBUTES) or {}
                for usage in source.read(state or "", attributes, moment):
                    if usage != usages.get(key):
                        usages[key] = usage
                        yield UsageEvent(moment, key, usage)
        start = end
