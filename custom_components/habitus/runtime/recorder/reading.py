"""Read the past use of objects from the recorder."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple, cast

from homeassistant.components.recorder import history
from homeassistant.const import (
    COMPRESSED_STATE_ATTRIBUTES,
    COMPRESSED_STATE_LAST_UPDATED,
    COMPRESSED_STATE_STATE,
    STATE_ON,
)
from homeassistant.core import HomeAssistant
from homeassistant.util.dt import utc_from_timestamp, utcnow

from ...config.definitions import Definitions
from ...config.references import IN_PROGRESS, IN_USE, owner_of, sensor_of
from ...config.sources import Source, kind_of
from ...core.history import Mode, Snapshot, usage_events
from ...core.history.backfill import RecordedPast, Wanted, recorded_past
from ...core.model import DAY, Interval, Span, UsageEvent
from ...core.sources.crosscheck import Change
from ...core.sources.meter import REMEMBERED, Meter
from ...core.sources.rule import NOT_KNOWN, MeteredRule
from ...core.sources.states import StateRule
from .access import async_query, has_recorder

# A power sensor can have a row each second, so only this much is held at a time.
READ_AT_ONCE = 2 * DAY
READ_AT_ONCE_WITH_ATTRIBUTES = DAY / 2
# The recorder leaves out both ends of a period.
OVERLAP = 0.001
STATES_SEEN_OVER = 10 * DAY
MOST_STATES = 50

_ON = StateRule(frozenset({STATE_ON}))


class Row(NamedTuple):
    """One recorded state of an entity."""

    entity_id: str
    time: float
    state: str
    attributes: Mapping[str, Any]


def recording_since(hass: HomeAssistant) -> float | None:
    """Return a time soon after Home Assistant started, or None if it has no recorder."""
    # No state outlives a restart, and some never change after it.
    changes = (state.last_changed_timestamp for state in hass.states.async_all())
    return min(changes, default=None) if has_recorder(hass) else None


def recorded_sources(hass: HomeAssistant, definitions: Definitions) -> dict[str, Source]:
    """Return the entity that the recorder has of each object: of a tagged one, its own sensor."""
    own = {key: Source(sensor_of(hass, key, IN_USE), _ON, True) for key in definitions.tagged}
    return definitions.sources | own


async def async_recorded_past(
    hass: HomeAssistant,
    snapshot: Snapshot,
    wanted: Wanted,
    source: Source,
    meter: Meter | None = None,
) -> RecordedPast:
    """Return what is on record of an object and the history lacks, by its `meter` if it has one."""
    key, run = wanted.object, hass.async_add_executor_job
    if activity := owner_of(hass, source.entity_id or "", IN_PROGRESS):
        # An activity's log reaches back further than its sensor does.
        episodes = await run(snapshot.history.log.between, *wanted.span, {activity})
        events = list(usage_events(Interval(key, e.start, e.end) for e in episodes))
    elif source.metered:
        meter = meter or await async_learned_meter(hass, snapshot, source, source.metered)
        events = await _async_metered_events(hass, key, source, wanted.span, meter)
    else:
        events = await async_recorded_events(hass, {key: source}, wanted.span, with_first=True)
    return await run(recorded_past, snapshot, wanted, events)


async def async_learned_meter(
    hass: HomeAssistant, snapshot: Snapshot, source: Source, rule: MeteredRule
) -> Meter:
    """Return a new meter that has learned from an entity's past, but for what was forgotten."""
    span = Span(snapshot.now - REMEMBERED, snapshot.now)
    meter = await _async_learn(hass, source, span, rule.meter())
    for _, start, end in snapshot.history.modes.between(*span, Mode.FORGOTTEN):
        meter.forget(Span(start, end))
    return meter


async def _async_learn(hass: HomeAssistant, source: Source, span: Span, meter: Meter) -> Meter:
    def learn(rows: Iterator[Row]) -> Meter:
        for _ in meter.follow(readings_of(source, rows), span.end):
            pass
        meter.take_stock(span.end)
        return meter

    return await async_read_rows(hass, source, span, learn)


async def _async_metered_events(
    hass: HomeAssistant, key: str, source: Source, span: Span, calibrated: Meter
) -> list[UsageEvent]:
    meter = calibrated.for_the_past()

    def read(rows: Iterator[Row]) -> list[UsageEvent]:
        changes = meter.follow(readings_of(source, rows), span.end)
        return [UsageEvent(moment, key, usage) for moment, usage in changes]

    return await async_read_rows(hass, source, span, read)


async def async_states_seen(
    hass: HomeAssistant, entity_id: str, attribute: str | None = None
) -> list[str]:
    """Return an entity's states or an attribute's values: the longest held first, then the rest."""
    now, rule = utcnow().timestamp(), StateRule(frozenset(), attribute)

    def tally(rows: Iterator[Row]) -> list[str | None]:
        held: Counter[str | None] = Counter()
        value, since = None, now
        for row in rows:
            held[value] += round(row.time - since)
            value, since = rule.subject(row.state, row.attributes), row.time
        held[value] += round(now - since)
        return [value for value, _ in held.most_common(MOST_STATES)]

    span = Span(now - STATES_SEEN_OVER, now)
    seen = await async_read_rows(hass, Source(entity_id, rule, True), span, tally)
    return known_states(hass, entity_id, attribute, seen)


def known_states(
    hass: HomeAssistant, entity_id: str, attribute: str | None, recorded: Iterable[str | None] = ()
) -> list[str]:
    """Return the recorded values, the present one, and the states that the entity can have."""
    seen = list(recorded)
    if state := hass.states.get(entity_id):
        seen.append(StateRule(frozenset(), attribute).subject(state.state, state.attributes))
    seen += () if attribute else kind_of(hass, entity_id).states
    known = [value for value in dict.fromkeys(seen) if value and value not in NOT_KNOWN]
    return known[:MOST_STATES]


def readings_of(source: Source, rows: Iterator[Row]) -> Iterator[tuple[float, float]]:
    """Return a metered source's rows as readings."""
    return ((row.time, source.value(row.state, row.attributes)) for row in rows)


async def async_read_rows[T](
    hass: HomeAssistant, source: Source, span: Span, read: Callable[[Iterator[Row]], T]
) -> T:
    """Run `read` in an executor over an entity's states, from the one that it had at the start."""
    if not (source.entity_id and has_recorder(hass)):
        return read(iter(()))
    return await async_query(hass, partial(read, _checked_rows(hass, source, span)))


async def async_recorded_events(
    hass: HomeAssistant, sources: Mapping[str, Source], span: Span, *, with_first: bool = False
) -> list[UsageEvent]:
    """Return the changes of usage within the span, in order. A meter learns from the span."""
    if not (any(s.entity_id for s in sources.values()) and has_recorder(hass)):
        return []

    events: list[UsageEvent] = []
    for key, source in sources.items():
        if source.metered:
            meter = await _async_learn(hass, source, span, source.metered.meter())
            events += await _async_metered_events(hass, key, source, span, meter)
    unmetered = {key: source for key, source in sources.items() if not source.metered}
    plain = {key: source for key, source in unmetered.items() if not source.companion}

    def read() -> list[UsageEvent]:
        for attributes in (False, True):
            group = {key: s for key, s in plain.items() if s.needs_attributes is attributes}
            entity_ids = sorted({s.entity_id for s in group.values() if s.entity_id})
            events.extend(_events(group, _rows(hass, entity_ids, span, with_first, attributes)))
        for key, source in unmetered.items():
            if source.companion:
                # A check needs the states that both entities had at the start.
                found = _events({key: source}, _checked_rows(hass, source, span))
                events.extend(e for e in found if with_first or e.time > span.start + OVERLAP / 2)
        return sorted(events, key=lambda event: event.time)

    return await async_query(hass, read)


def _events(sources: Mapping[str, Source], rows: Iterator[Row]) -> Iterator[UsageEvent]:
    readers: dict[str, list[str]] = defaultdict(list)
    for key, source in sources.items():
        if source.entity_id:
            readers[source.entity_id].append(key)
    states: dict[str, str] = {}
    usages: dict[str, str] = {}
    with_attributes = any(source.needs_attributes for source in sources.values())
    for row in rows:
        if row.state == states.get(row.entity_id) and not with_attributes:
            continue
        states[row.entity_id] = row.state
        for key in readers[row.entity_id]:
            for usage in sources[key].read(row.state, row.attributes, row.time):
                if usage != usages.get(key):
                    usages[key] = usage
                    yield UsageEvent(row.time, key, usage)


def _checked_rows(hass: HomeAssistant, source: Source, span: Span) -> Iterator[Row]:
    """Return a source's states from the one that it had at the start, as corrected. This blocks."""
    entity_id = source.entity_id or ""
    rows = _rows(hass, [entity_id], span, True, source.needs_attributes)
    if source.companion is None:
        return rows
    check, other = source.companion
    others = _rows(hass, [other] if other else [], span, True, False)
    changes = check().follow(_as_changes(rows), _as_changes(others), span.end)
    return (Row(entity_id, *change) for change in changes)


def _as_changes(rows: Iterator[Row]) -> Iterator[Change]:
    return (Change(row.time, row.state, row.attributes) for row in rows)


def _rows(
    hass: HomeAssistant, entity_ids: list[str], span: Span, with_first: bool, with_attributes: bool
) -> Iterator[Row]:
    """Yield the entities' states, each entity's in order. This blocks."""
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
        for entity_id in entity_ids:
            for row in cast(list[dict[str, Any]], found.get(entity_id, [])):
                state, moment = row[COMPRESSED_STATE_STATE], row[COMPRESSED_STATE_LAST_UPDATED]
                yield Row(
                    entity_id, moment, state or "", row.get(COMPRESSED_STATE_ATTRIBUTES) or {}
                )
        start = end
