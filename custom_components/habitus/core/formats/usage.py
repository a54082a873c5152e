"""When each object was in use: usage.csv, detections, UCI sensor files and history downloads."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, tzinfo
from pathlib import Path

from ..model import DAY, Interval, Usage
from ..sources.rule import Rule
from .files import InputError, listed, quoted, warn
from .intervals import END, START, Names, Recorded, interval_row, read_spans
from .objects import Described
from .states import STATES, read_states
from .table import Layout, Row, Table, name_key, open_table, parse_number, table_text
from .times import Clock, time_text

MAX_OBJECTS = 2000

USES = Layout({"object": ("entity_id", "sensor"), "start": START, "end": END}, {"usage": ()})
UCI_SENSORS = Layout({"location": (), "start": START, "end": END, "place": ()})
DETECTIONS = Layout({"epc": (), "start": START, "end": END}, {"file": ()})
# Where uses are put that are timed from the start of a recording, as times below this are.
UNDATED = datetime(2000, 1, 1, tzinfo=UTC)
_LONGEST_RECORDING = 1e8


def read_usage(
    path: Path,
    objects: Sequence[str],
    clock: Clock,
    rules: Mapping[str, Rule],
    described: Mapping[str, Described] | None = None,
) -> Recorded:
    """Read any table of object use, spelling each object as in `objects`."""
    with open_table(path, USES, UCI_SENSORS, DETECTIONS, STATES) as table:
        if table.layout is STATES:
            recorded = read_states(table, objects, clock, rules, described or {})
        elif rules:
            raise InputError(path, "is not a history download, so --in-use does not apply")
        else:
            rows = {USES: _use_rows, UCI_SENSORS: _uci_rows, DETECTIONS: _detected_rows}
            recorded = _read_uses(table, rows[table.layout](table), Names(objects), clock)
    found = {use.key for use in recorded.uses}
    if len(found) > MAX_OBJECTS:
        raise InputError(path, f"has more than the limit of {MAX_OBJECTS} objects")
    if not (found or objects):
        raise InputError(path, "has no use of any object")
    if objects and found.isdisjoint(objects):
        raise InputError(path, "has no use of an object that the definitions name")
    spellings = set(map(name_key, found))
    if unused := [name for name in dict.fromkeys(objects) if name_key(name) not in spellings]:
        warn(path, f"has no use of {listed(unused)}")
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


def _read_uses(table: Table, rows: Iterable[Row], names: Names, clock: Clock) -> Recorded:
    spans, zone = read_spans(table, rows, clock)
    recorded = Recorded([], [], zone, [])
    for (name, usage), span in spans:
        unknown = usage.lower() == Usage.UNKNOWN
        (recorded.outages if unknown else recorded.uses).append(Interval(names[name], *span))
    return recorded


def _use_rows(table: Table) -> Iterator[Row]:
    for line, row in table:
        if row[3].lower() not in ("", Usage.IN_USE, Usage.UNKNOWN):
            raise table.error(line, f"the usage {quoted(row[3])} is neither in_use nor unknown")
        yield line, row


def _detected_rows(table: Table) -> Iterator[Row]:
    """Date what `detect` found. Each recording that has no dates begins on a day of its own."""
    midnights: dict[str, float] = {}
    free = UNDATED.timestamp()
    for line, (epc, *cells, file) in table:
        for index, cell in enumerate(cells):
            if (time := parse_number(cell)) is not None and abs(time) < _LONGEST_RECORDING:
                time += midnights.setdefault(file, free)
                cells[index], free = time_text(time, None), max(free, (time // DAY + 1) * DAY)
        yield line, [epc, *cells, ""]
    if midnights:
        advice = f"has no dates. Each recording starts at a midnight, from {UNDATED.date()} on"
        warn(table.path, advice)


def _uci_rows(table: Table) -> list[Row]:
    """Name each sensor by its location, and by its room too if another room has the same one."""
    rows, rooms = list(table), defaultdict(set)
    for _, (location, _, _, room) in rows:
        rooms[name_key(location)].add(name_key(room))
    return [
        (line, [f"{room}_{name}" if len(rooms[name_key(name)]) > 1 else name, start, end, ""])
        for line, (name, start, end, room) in rows
    ]
