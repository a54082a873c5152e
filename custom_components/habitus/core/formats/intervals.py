"""What the tables of uses and of labels share: a name, a start and an end."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, tzinfo
from typing import NamedTuple

from ..model import DAY, Interval, Redefined, Span
from .files import InputError
from .table import Row, Table, as_text, from_text, name_key
from .times import Clock, implied_zone, parse_times, seconds, time_text

# Each day costs a training, so one mistyped year would otherwise look like a hang.
MAX_DAYS = 1100

START = ("start time", "started", "begin", "from")
END = ("end time", "ended", "stop", "to")


class Recorded(NamedTuple):
    """The use of a home's objects, in order."""

    uses: list[Interval]
    # When an object's usage was unknown.
    outages: list[Interval]
    # None if the times are those of a wall clock in no known zone.
    zone: tzinfo | None
    # What the rules knew of the objects from the first, at -NEVER, and what they learned.
    redefined: list[Redefined]


class Names(dict[str, str]):
    """For each spelling in a file, the defined name that it means, or else its first spelling."""

    def __init__(self, defined: Iterable[str]) -> None:
        self._defined = dict.fromkeys(defined)
        self._by_key = {name_key(name): name for name in reversed(self._defined)}

    def __missing__(self, cell: str) -> str:
        name = from_text(cell)
        if name not in self._defined:
            # A label such as "Spare_Time/TV" gives two names for one thing.
            meant = [self._by_key.get(name_key(part)) for part in (name, *name.split("/"))]
            known = (found for found in meant if found in self._defined)
            name = next(known, None) or self._by_key.setdefault(name_key(name), name)
        self[cell] = name
        return name


def read_spans(
    table: Table, rows: Iterable[Row], clock: Clock, *, keep_wall_clock: bool = False
) -> tuple[list[tuple[tuple[str, ...], Span]], tzinfo | None]:
    """Return each row's other cells with the span in its second and third, and the zone used."""
    others: list[tuple[int, tuple[str, ...]]] = []
    distinct: dict[tuple[str, ...], tuple[str, ...]] = {}

    def time_cells() -> Iterator[tuple[int, str]]:
        """Hold no text that repeats or has been read."""
        for line, (name, start, end, *rest) in rows:
            others.append((line, distinct.setdefault((name, *rest), (name, *rest))))
            yield from ((line, start), (line, end))

    times = parse_times(table, time_cells(), clock.date_order)
    if keep_wall_clock:
        times = [moment.replace(tzinfo=None) for moment in times]
    zone = zone_of(table, times, clock)
    spans, lines = [], []
    # Each time is let go as its span is made.
    times.reverse()
    for line, row in others:
        start, end = times.pop(), times.pop()
        span = Span(seconds(start, zone), seconds(end, zone))
        if span.end < span.start:
            # It may have ended in the hour that repeats when the clocks go back.
            span = span._replace(end=seconds(end.replace(fold=1), zone))
        if span.end < span.start:
            table.skip(line, "it ends before it starts")
        else:
            spans.append((row, span))
            lines.append(line)
    check_extent(table, [span for _, span in spans], lines)
    return spans, zone


def zone_of(table: Table, times: Iterable[datetime], clock: Clock) -> tzinfo | None:
    """Return the zone that was given, or else the one that the file's offsets imply."""
    try:
        return clock.zone or implied_zone(times)
    except ValueError as error:
        raise InputError(table.path, str(error)) from error


def check_extent(table: Table, spans: Sequence[Span], lines: Sequence[int]) -> None:
    """Refuse a table that is empty or covers too long a time."""
    if not spans:
        raise InputError(table.path, "has no usable rows below its header")
    first = min(range(len(spans)), key=lambda index: spans[index].start)
    last = max(range(len(spans)), key=lambda index: spans[index].end)
    if (days := (spans[last].end - spans[first].start) / DAY) > MAX_DAYS:
        problem = f"ends {days:.0f} days after line {lines[first]} starts"
        raise table.error(lines[last], f"{problem}, and the limit is {MAX_DAYS} days")


def interval_row(interval: Interval, zone: tzinfo | None) -> list[str]:
    """Return the cells of a finished interval."""
    return [as_text(interval.key), time_text(interval.start, zone), time_text(interval.end, zone)]
