"""Home Assistant's history download: a row for each change of an entity's state."""

import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, tzinfo

from ..model import Interval, Span, Usage, UsageEvent
from ..sources.rule import EntityKind, Rule
from ..sources.rules import default_rule
from ..sources.states import StateRule
from ..sources.threshold import ThresholdRule
from .files import InputError, listed, located, quoted
from .intervals import Names, check_extent, zone_of
from .objects import Described
from .table import Layout, Table, as_text
from .times import Clock, parse_times, seconds

_LOGGER = logging.getLogger(__name__)

STATES = Layout({"entity_id": (), "last_changed": ("last_updated",), "state": ()})

_RULE = re.compile(r"([^=<>]+)(?:=(.+)|(?=[<>])(?:>(-?[\d.]+))?(?:<(-?[\d.]+))?)")


def parse_rule(text: str) -> tuple[str, Rule]:
    """Read `entity=state,state`, `entity>number`, `entity<number` or `entity>low<high`."""
    if not (parts := _RULE.fullmatch(re.sub(r"\s*([=<>,])\s*", r"\1", text.strip()))):
        raise ValueError(text)
    entity, states, above, below = parts.groups()
    if states:
        return entity.lower(), StateRule(frozenset(states.lower().split(",")))
    return entity.lower(), ThresholdRule(float(above or "-inf"), float(below or "inf"))


def read_states(
    table: Table,
    objects: Sequence[str],
    clock: Clock,
    rules: Mapping[str, Rule],
    described: Mapping[str, Described],
) -> tuple[list[Interval], list[Interval], tzinfo | None]:
    """Return the uses, the outages and the zone. What is unfinished ends with the file."""
    rows, names = list(table), Names(objects)
    times = parse_times(table, ((line, row[1]) for line, row in rows), clock.date_order)
    zone = zone_of(table, times, clock)
    moments = [seconds(moment, zone) for moment in times]
    check_extent(table, [Span(moment, moment) for moment in moments], [line for line, _ in rows])
    if zone == UTC and not clock.zone:
        advice = "its times are in UTC. Give --time-zone, or hours and midnight will be UTC's too"
        _LOGGER.warning("%s", located(table.path, advice))
    changes = [(t, names[row[0]], row[2]) for t, (_, row) in zip(moments, rows, strict=True)]
    changes.sort(key=lambda change: change[0])
    said = {names[as_text(name)]: fields for name, fields in described.items()}
    kinds = {
        entity: said.get(entity, Described()).kind(entity) for entity in {c[1] for c in changes}
    }
    known = _rules_for(table, kinds, objects, rules)
    events = (
        UsageEvent(moment, entity, usage)
        for moment, entity, state in changes
        if entity in known
        # An event entity's state is a time, whose letters must stay as they are.
        for usage in known[entity].read(state if state[0].isdigit() else state.lower(), moment)
    )
    return *_intervals(events, max(moments)), zone


def _rules_for(
    table: Table,
    entities: Mapping[str, EntityKind],
    objects: Sequence[str],
    given: Mapping[str, Rule],
) -> dict[str, Rule]:
    if absent := given.keys() - {entity.lower() for entity in entities}:
        raise InputError(table.path, f"has no {listed(sorted(absent))}, which --in-use names")
    rules = {
        entity: rule
        for entity, kind in entities.items()
        if (rule := given.get(entity.lower()) or default_rule(*kind))
    }
    unread = sorted(entities.keys() - rules.keys())
    if needed := next((entity for entity in unread if entity in objects), None):
        fix = f"Give --in-use '{needed}>10', --in-use '{needed}=state', or its unit in --objects"
        raise InputError(table.path, f"does not say when {quoted(needed)} is in use. {fix}")
    if unread:
        message = f"ignored {listed(unread)}, for want of an --in-use rule"
        _LOGGER.warning("%s", located(table.path, message))
    return rules


def _intervals(events: Iterator[UsageEvent], until: float) -> tuple[list[Interval], list[Interval]]:
    found: dict[Usage, list[Interval]] = {usage: [] for usage in Usage}
    latest: dict[str, UsageEvent] = {}
    for event in events:
        before = latest.setdefault(event.object, event)
        if before.usage is not event.usage:
            found[before.usage].append(Interval(event.object, before.time, event.time))
            latest[event.object] = event
    for event in latest.values():
        found[event.usage].append(Interval(event.object, event.time, until))
    return found[Usage.IN_USE], found[Usage.UNKNOWN]
