"""Raw tag reads, in Habitus's own columns or as Impinj's ItemTest exports them."""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, repeat
from pathlib import Path

from .. import plain
from ..model import Interval
from ..sources.rfid import Read, TaggedObject
from ..sources.rfid.check import Step, Window, as_checked, judged
from ..sources.rfid.recording import Recording, TagContext
from .files import quoted, warn
from .table import Layout, Table, as_text, from_text, open_table, parse_number, table_text
from .times import DateOrder, parse_times, seconds


def _spellings(names: Sequence[str], endings: Sequence[str]) -> tuple[str, ...]:
    return tuple(f"{name} {ending}" for name in names for ending in ("", *endings))


# The other names are those of LLRP, of Impinj's tools and of the scripts that people write.
READS = Layout(
    {"time": ("timestamp",), "epc": ()},
    {
        "antenna": _spellings(("antenna", "antenna port", "ant", "port"), ("id", "number", "no")),
        "channel": _spellings(
            ("channel", "frequency", "freq", "chan", "ch"),
            ("index", "idx", "id", "number", "no", "mhz", "in mhz", "khz", "hz"),
        ),
        "phase": _spellings(
            ("phase", "phase angle", "rf phase", "rf phase angle", "impinj rf phase angle"),
            ("rad", "radians", "in radians"),
        ),
        "rssi": _spellings(("rssi", "peak rssi", "rss"), ("dbm", "in dbm")),
        "reader": ("reader id", "reader name", "hostname"),
        "context": (),
    },
)
# A full turn, and room for rounding.
LARGEST_PHASE = 6.3

_ROUNDED_EPC = re.compile(r"\d[.,]\d*e\+?\d+|\de\+\d+")


def read_recording(path: Path, date_order: DateOrder | None = None) -> Recording:
    """Return a recording in time order. Dated times become seconds after its first read."""
    reads: list[Read] = []
    contexts: list[TagContext] = []
    antennas, channels = _Antennas(), _Identifiers()

    def time_cells(table: Table) -> Iterator[tuple[int, str]]:
        """Keep each row as a read with no time yet, so that no row's text is held."""
        for line, (time, epc, antenna, channel, phase, rssi, reader, context) in table:
            angle = _phase(table, line, phase)
            strength = _number(table, line, "rssi", rssi) if rssi else None
            tag, port = _epc(table, line, epc), antennas[reader, antenna]
            reads.append(Read(0.0, tag, port, channels[channel], angle, strength))
            if context.startswith("{"):
                contexts.append(_context(table, line, context))
            yield line, time

    with open_table(path, READS) as table:
        times = _times(table, time_cells(table), date_order)
    for index, time in enumerate(times):
        reads[index] = Read(time, *reads[index][1:])
    reads.sort(key=lambda read: read.time)
    if not reads:
        warn(path, "holds no reads")
    elif list(channels) == [""] and any(read.phase is not None for read in reads):
        problem = "gives no channel. If the reader hopped, every hop will look like a movement"
        warn(path, problem)
    return Recording(reads, contexts)


def recording_text(recording: Recording) -> str:
    """Return the file that `read_recording` reads back. Its first rows carry the contexts."""
    contexts = chain(map(_context_text, recording.contexts), repeat(""))
    rows = (
        (read.time, as_text(read.epc), *read[2:], context)
        for read, context in zip(recording.reads, contexts, strict=False)
    )
    return table_text([*Read._fields, "context"], rows)


def labelled_files(
    recording: Recording, item: TaggedObject, windows: Sequence[Window]
) -> dict[str, str]:
    """Return the reads of a guided check, and the windows in which a use is expected or none."""
    rows = (
        ("reads.csv", epc, round(start, 3), round(end, 3), "use" if step is Step.USE else "quiet")
        for step, start, end in judged(windows)
        for epc in item.tags
    )
    return {
        "reads.csv": recording_text(as_checked(recording, item)),
        "truth.csv": table_text(("file", "epc", "start", "end", "expect"), rows),
    }


def detections_text(detections: Iterable[tuple[Path, Interval]]) -> str:
    """Return a row for each time that a tag was in use in a recording."""
    rows = (
        (as_text(str(path)), as_text(use.key), round(use.start, 6), round(use.end, 6))
        for path, use in detections
    )
    return table_text(("file", "epc", "start", "end"), rows)


class _Identifiers(dict[str, int]):
    """A number for each antenna or channel, which a file may call anything."""

    def __init__(self) -> None:
        self._others: dict[float | str, int] = {}

    def __missing__(self, cell: str) -> int:
        if (number := parse_number(cell)) is not None and number.is_integer() and number >= 0:
            self[cell] = int(number)
        else:
            name = cell.lower() if number is None else number
            self[cell] = self._others.setdefault(name, -1 - len(self._others))
        return self[cell]


class _Antennas(dict[tuple[str, str], int]):
    """A number for each reader's antenna. Those of the first reader keep their own."""

    def __init__(self) -> None:
        self._ports = _Identifiers()
        self._first: str | None = None

    def __missing__(self, key: tuple[str, str]) -> int:
        reader, antenna = key
        self._first = reader if self._first is None else self._first
        port = self._ports[antenna]
        self[key] = port if reader == self._first else self._ports[f"{reader} port {port}"]
        return self[key]


def _context_text(context: TagContext) -> str:
    text = json.dumps(plain.dump(context))
    shorter = json.loads(text, parse_float=lambda number: round(float(number), 6))
    return json.dumps(shorter, separators=(",", ":"))


def _context(table: Table, line: int, cell: str) -> TagContext:
    try:
        context = plain.load(TagContext, json.loads(cell))
        context.validate()
    except (ValueError, OverflowError, RecursionError) as error:
        problem = "the context is damaged. Delete that column to replay the reads alone"
        raise table.error(line, problem) from error
    return context


def _times(table: Table, cells: Iterator[tuple[int, str]], order: DateOrder | None) -> list[float]:
    if not (top := next(cells, None)):
        return []
    if ":" not in top[1]:
        return [_number(table, line, "time", cell) for line, cell in chain([top], cells)]
    dated = parse_times(table, chain([top], cells), order)
    times = [seconds(moment, None) for moment in dated]
    first = min(times)
    return [round(time - first, 6) for time in times]


def _epc(table: Table, line: int, cell: str) -> str:
    epc = from_text(cell).lower()
    if not epc.isalnum() and _ROUNDED_EPC.fullmatch(epc):
        problem = f"a spreadsheet has rounded the EPC to {quoted(cell)}. Import that column as text"
        raise table.error(line, problem)
    return sys.intern(epc)


def _phase(table: Table, line: int, cell: str) -> float | None:
    if not cell:
        return None
    if abs(phase := _number(table, line, "phase", cell)) > LARGEST_PHASE:
        raise table.error(line, f"the phase {quoted(cell)} is more than a full turn in radians")
    return phase


def _number(table: Table, line: int, column: str, cell: str) -> float:
    if (number := parse_number(cell)) is None:
        raise table.error(
            line, f"the {column} {quoted(cell)} is not a number like 1234.5, or is too large"
        )
    return number
