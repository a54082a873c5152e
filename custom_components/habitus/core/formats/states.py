"""Home Assistant's history download: a row for each change of an entity's state."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, tzinfo
from itertools import groupby, pairwise, takewhile
from operator import itemgetter
from sys import intern

from ..model import HOUR, NEVER, Interval, ObjectDefinition, Redefined, Span, Usage
from ..sources.companions import Sibling, check_for, companion_of
from ..sources.crosscheck import Change
from ..sources.nature import as_read
from ..sources.operation import is_battery_state
from ..sources.rule import NO_ATTRIBUTES, NOT_KNOWN, EntityKind, Rule
from ..sources.rules import default_rule, likely_rule
from ..sources.states import StateRule
from ..sources.threshold import ThresholdRule
from .files import InputError, listed, quoted, warn
from .intervals import Names, Recorded, check_extent, zone_of
from .objects import Described
from .table import Layout, Table, as_text, name_key, parse_number
from .times import Clock, parse_times, seconds, time_text

STATES = Layout(
    {"entity_id": (), "last_changed": ("last_updated",), "state": ()},
    {"hvac_action": (), "current_position": ()},
)

_DECIMAL_COMMA = re.compile(r"-?\d+,\d+")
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
) -> Recorded:
    """Read each entity as it would be read live. What is unfinished ends with the file."""
    names = Names(objects)
    changes, zone = _read_changes(table, names, clock)
    until = max(own[-1].time for own in changes.values())
    changes = _without_hourly_means(table, changes)
    if zone == UTC and not clock.zone:
        advice = "its times are in UTC. Give --time-zone, or hours and midnight will be UTC's too"
        warn(table.path, advice)
    said = defaultdict(Described, {names[as_text(name)]: one for name, one in described.items()})
    kinds = {entity: _kind(entity, said[entity], changes[entity]) for entity in changes}
    areas = {name_key(one.area) for one in said.values() if one.area}
    recorded = Recorded([], [], zone, [])
    for entity, rule in _rules_for(table, kinds, objects, rules).items():
        defined = said[entity].definition(entity)
        checked = _checked(entity, rule, kinds, changes, areas, until)
        events = _events(entity, kinds[entity], rule, defined, checked, until, recorded)
        for usage, interval in _intervals(entity, events, until):
            if usage is not Usage.IDLE:
                (recorded.uses if usage is Usage.IN_USE else recorded.outages).append(interval)
    return recorded


def _read_changes(
    table: Table, names: Names, clock: Clock
) -> tuple[dict[str, list[Change]], tzinfo | None]:
    """Return each entity's changes in order, and the zone that was used."""
    lines: list[int] = []
    rows: list[tuple[str, str, Mapping[str, str]]] = []

    def time_cells() -> Iterator[tuple[int, str]]:
        """Hold no text that repeats or has been read."""
        for line, (entity, time, state, *cells) in table:
            attributes = {k: cell for k, cell in zip(STATES.optional, cells, strict=True) if cell}
            # An event entity's state is a time, whose letters must stay as they are.
            spelled = state if state[0].isdigit() else state.lower()
            if table.separator != "," and _DECIMAL_COMMA.fullmatch(spelled):
                spelled = spelled.replace(",", ".")
            lines.append(line)
            rows.append((names[entity], intern(spelled), attributes or NO_ATTRIBUTES))
            yield line, time

    times = parse_times(table, time_cells(), clock.date_order)
    zone = zone_of(table, times, clock)
    moments = [seconds(moment, zone) for moment in times]
    times.clear()
    check_extent(table, [Span(moment, moment) for moment in moments], lines)
    changes: dict[str, list[Change]] = defaultdict(list)
    for moment, (entity, state, attributes) in sorted(
        zip(moments, rows, strict=True), key=itemgetter(0)
    ):
        changes[entity].append(Change(moment, state, attributes))
    return changes, zone


def _without_hourly_means(
    table: Table, changes: Mapping[str, list[Change]]
) -> dict[str, list[Change]]:
    """Leave out the statistics that stand, unmarked, for the days that the recorder has purged.

    They are a sensor's first rows, exactly on the hour. One such row alone is the state in which
    the download began.
    """
    kept, averaged, latest = {}, [], -NEVER
    for entity, own in changes.items():
        means = list(takewhile(lambda change: change.time % HOUR == 0, own))
        if entity.lower().startswith("sensor.") and _are_hourly_numbers(means):
            averaged.append(entity)
            latest = max(latest, means[-1].time)
            # It stays as an entity that has not been heard from, so that a rule may name it.
            kept[entity] = own[len(means) :] or [own[-1]._replace(state="unknown")]
        else:
            kept[entity] = own
    if averaged:
        problem = f"left out the hourly means of {listed(averaged)} up to {time_text(latest, UTC)}"
        reason = "The recorder had purged those days, and a mean does not show when a use was"
        warn(table.path, f"{problem}. {reason}")
    return kept


def _are_hourly_numbers(changes: Sequence[Change]) -> bool:
    return any(
        later.time - earlier.time == HOUR and parse_number(later.state) is not None
        for earlier, later in pairwise(changes)
    )


def _kind(entity: str, said: Described, changes: Sequence[Change]) -> EntityKind:
    """Return what an entity is. The states that it has had stand for those that it can have."""
    kind, states = said.kind(entity), {change.state for change in changes} - NOT_KNOWN
    has_words = kind.device_class == "enum" or all(map(is_battery_state, states))
    return kind._replace(states=tuple(sorted(states))) if has_words else kind


def _checked(
    entity: str,
    rule: Rule,
    kinds: Mapping[str, EntityKind],
    changes: Mapping[str, Sequence[Change]],
    areas: Collection[str],
    until: float,
) -> Iterable[Change]:
    """Return an entity's changes as corrected. A download has no devices, so names must tell."""

    def sibling(key: str, kind: EntityKind) -> Sibling:
        return Sibling(key, kind, key.rpartition(".")[2])

    own = sibling(entity, kinds[entity]._replace(unit=rule.unit or kinds[entity].unit))
    if (check := check_for(own, rule, lambda state: name_key(state) in areas)) is None:
        return changes[entity]
    others = (sibling(key, kind) for key, kind in kinds.items() if key != entity)
    if (companion := companion_of(own, check, list(filter(own.is_named_like, others)))) is None:
        return changes[entity]
    return check().follow(changes[entity], changes.get(companion.entity_id or "", ()), until)


def _events(
    entity: str,
    kind: EntityKind,
    rule: Rule,
    defined: ObjectDefinition,
    changes: Iterable[Change],
    until: float,
    recorded: Recorded,
) -> Iterator[tuple[float, Usage]]:
    """Yield an entity's usages, and note what is learned of its nature when it is learned."""
    metered, default = rule.metered, likely_rule(kind)
    meter = metered.meter() if metered else None
    defined = as_read(defined, rule, default, meter)
    recorded.redefined.append(Redefined(-NEVER, entity, defined))
    if not (metered and meter):
        for moment, state, attributes in changes:
            yield from ((moment, usage) for usage in rule.read(state, moment, attributes))
        return
    readings = (
        (moment, metered.value(state, rule.unit or kind.unit)) for moment, state, _ in changes
    )
    for moment, usage in meter.follow(readings, until):
        yield moment, usage
        if meter.nature is not defined.nature:
            defined = as_read(defined, rule, default, meter)
            recorded.redefined.append(Redefined(moment, entity, defined))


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
        if (rule := _in_unit(given.get(entity.lower()), kind) or default_rule(*kind))
    }
    unread = sorted(entities.keys() - rules.keys())
    if needed := next((entity for entity in unread if entity in objects), None):
        fix = f"Give --in-use '{needed}>10', --in-use '{needed}=state', or its unit in --objects"
        raise InputError(table.path, f"does not say when {quoted(needed)} is in use. {fix}")
    if unread:
        message = f"ignored {listed(unread)}, for want of an --in-use rule"
        warn(table.path, message)
    return rules


def _in_unit(rule: Rule | None, kind: EntityKind) -> Rule | None:
    """Give a typed limit its entity's unit. A sensor of which nothing is said reads watts."""
    if not isinstance(rule, ThresholdRule):
        return rule
    return replace(rule, unit="W" if kind == EntityKind("sensor") else kind.unit)


def _intervals(
    entity: str, events: Iterable[tuple[float, Usage]], until: float
) -> Iterator[tuple[Usage, Interval]]:
    changes = (next(run) for _, run in groupby(events, itemgetter(1)))
    for (start, usage), (end, _) in pairwise([*changes, (until, Usage.IDLE)]):
        yield usage, Interval(entity, start, end)
