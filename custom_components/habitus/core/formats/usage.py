"""When each object was in use: usage.csv, the UCI sensor files and history downloads."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import tzinfo
from pathlib import Path

from ..model import Interval, Usage
from ..sources.rule import Rule
from .files import InputError, listed, located, quoted
from .intervals import END, START, Names, Recorded, interval_row, read_spans
from .objects import Described
from .states import STATES, read_states
from .table import Layout, Row, Table, name_key, open_table, table_text
from .times import Clock

_LOGGER = logging.getLogger(__name__)

MAX_OBJECTS = 2000

USES = Layout({"object": ("entity_id", "sensor"), "start": START, "end": END}, {"usage": ()})
UCI_SENSORS = Layout({"location": (), "start": START, "end": END, "place": ()})


def read_usage(
    path: Path,
    objects: Sequence[str],
    clock: Clock,
    rules: Mapping[str, Rule],
    described: Mapping[str, Described] | None = None,
) -> Recorded:
    """Read any table of object use, spelling each object as in `objects`."""
    with open_table(path, USES, UCI_SENSORS, STATES) as table:
        if table.layout is STATES:
            recorded = read_states(table, objects, clock, rules, described or {})
        elif rules:
            raise InputError(path, "is not a history download, so --in-use does not apply")
        else:
            rows = list(table) if table.layout is USES else _uci_rows(table)
            recorded = _read_uses(table, rows, Names(objects), clock)
    found = {use.key for use in recorded.uses}
    if len(found) > MAX_OBJECTS:
        raise InputError(path, f"has more than the limit of {MAX_OBJECTS} objects")
    if not found or (objects and found.isdisjoint(objects)):
        raise InputError(path, "has no use of an object that the definitions name")
    spellings = set(map(name_key, found))
    if unused := [name for name in dict.fromkeys(objects) if name_key(name) not in spellings]:
        _LOGGER.warning("%s", located(path, f"has no use of {listed(unused)}"))
    for intervals in (recorded.uses, recorded.outages):
        intervals.sort(key=lambda interval: (interval.start, interval.end, interval.key))
    return recorded


def usage_text(
    uses: Iterable[Interval], outages: Iterable[Interval], zone: tzinfo | None, now: float
) -> str:
    """Return the file that `read_usage` reads back. What is unfinished ends at `now`."""
    marked = [(use, Usage.IN_USE) for use in uses]
    unknown = [(outage, Usage.UNKNOWN) for outage in outages]
    header = [*USES.required, *(USES.optional if unknown else ())]
    rows = (
        [*interval_row(interval._replace(end=min(interval.end, now)), zone), usage][: len(header)]
        for interval, usage in sorted(marked + unknown, key=lambda pair: pair[0].start)
    )
    return table_text(header, rows)


def _read_uses(table: Table, rows: Sequence[Row], names: Names, clock: Clock) -> Recorded:
    for line, row in rows:
        if row[3].lower() not in ("", Usage.IN_USE, Usage.UNKNOWN):
            raise table.error(line, f"the usage {quoted(row[3])} is neither in_use nor unknown")
    spans, zone = read_spans(table, rows, clock)
    recorded = Recorded([], [], zone, [])
    for row, span in spans:
        unknown = row[3].lower() == Usage.UNKNOWN
        (recorded.outages if unknown else recorded.uses).append(Interval(names[row[0]], *span))
    return recorded


def _uci_rows(table: Table) -> list[Row]:
    """Name each sensor by its location, and by its room too if another room has the same one."""
    rows, rooms = list(table), defaultdict(set)
    for _, (location, _, _, room) in rows:
        rooms[name_key(location)].add(name_key(room))
    return [
        (line, [f"{room}_{name}" if len(rooms[name_key(name)]) > 1 else name, start, end, ""])
        for line, (name, start, end, room) in rows
    ]
